package hanoi.api;

import java.security.CodeSource;

/**
 * A solver or a move format, as the {@link Catalogue} found it.
 *
 * @param <T> the service
 */
public final class Provided<T> {
  private final String name;
  private final T provider;

  Provided(String name, T provider) {
    this.name = name;
    this.provider = provider;
  }

  /** {@return the name that selects it} */
  public String name() {
    return name;
  }

  /** {@return the solver or format itself} */
  public T get() {
    return provider;
  }

  /** {@return whether it came from a plug-in folder rather than the class path} */
  public boolean isPlugin() {
    return provider.getClass().getClassLoader() instanceof PluginLoader;
  }

  /** {@return its jar, for people to read: a plug-in's path, or else a file name} */
  public String origin() {
    if (isPlugin()) {
      return provider.getClass().getClassLoader().getName();
    }
    CodeSource source = provider.getClass().getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return "the class path";
    }
    String path = source.getLocation().getPath();
    return path.substring(path.lastIndexOf('/', path.length() - 2) + 1);
  }

  @Override
  public String toString() {
    return name + " (" + origin() + ")";
  }
}
