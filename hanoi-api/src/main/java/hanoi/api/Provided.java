package hanoi.api;

import java.security.CodeSource;
import org.jspecify.annotations.Nullable;

/** A solver, a move format or a judge, as the {@link Catalogue} found it. */
public final class Provided<T> {
  private final String name;
  private final T provider;
  private final T unwrapped;
  private final @Nullable String pluginJar;

  Provided(String name, T provider, T unwrapped, @Nullable String pluginJar) {
    this.name = name;
    this.provider = provider;
    this.unwrapped = unwrapped;
    this.pluginJar = pluginJar;
  }

  /** {@return the name that selects it} */
  public String name() {
    return name;
  }

  /**
   * Gives the provider, ready to call. A plug-in comes wrapped: it runs with its own class loader
   * as the context loader, its moves pass a {@link Referee} and must be as many as its count, and
   * its faults are {@link PluginException}s.
   */
  public T get() {
    return provider;
  }

  /**
   * Gives the provider without the checks that {@link #get} puts around a plug-in. This is for
   * timing the provider's own code.
   */
  public T unwrapped() {
    return unwrapped;
  }

  /** {@return whether it comes from an added jar, and not from the class path} */
  public boolean isPlugin() {
    return pluginJar != null;
  }

  /** {@return its jar, for people to read: a plug-in's path, or else a file name} */
  public String origin() {
    if (pluginJar != null) {
      return pluginJar;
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
