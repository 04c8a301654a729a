package hanoi.api;

/**
 * A plug-in has failed: it threw an exception, returned null, made an illegal move, missed the
 * goal, miscounted its moves, or called a count proven that an answer beats.
 */
public final class PluginException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What went wrong. */
  private final String reason;

  /**
   * Blames a plug-in for what it threw.
   *
   * @param plugin its name and its jar
   */
  public PluginException(String plugin, Throwable cause) {
    this(plugin, "it threw " + cause);
    initCause(cause);
  }

  /**
   * Blames a plug-in for a wrong result.
   *
   * @param plugin its name and its jar
   * @param reason what went wrong, as in "it counts 9 moves, but plays 7"
   */
  public PluginException(String plugin, String reason) {
    super("the plug-in " + plugin + " failed: " + reason);
    this.reason = reason;
  }

  /** {@return what went wrong, in words for people, without the plug-in's name} */
  public String reason() {
    return reason;
  }
}
