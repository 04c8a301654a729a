package hanoi.api;

/** A plug-in threw, returned null or made an illegal move. The cause says which. */
public final class PluginException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Blames a plug-in.
   *
   * @param plugin its name and its jar
   */
  public PluginException(String plugin, Throwable cause) {
    super("the plug-in " + plugin + " failed: " + cause, cause);
  }
}
