package hanoi.internal.loading;

import java.security.CodeSource;

/** A provider that has been made, with its name and its tier. */
public record Loaded<T>(String name, T provider, Class<T> type, Tier tier) {
  /** An added plug-in behind its {@link Guard}; any other provider as it is. */
  public T guarded() {
    return tier == Tier.ADDED
        ? Guard.around(provider, type, provider.getClass().getClassLoader())
        : provider;
  }

  public boolean isPlugin() {
    return provider.getClass().getClassLoader() instanceof PluginLoader;
  }

  /** A plug-in's path, or else the file name of the provider's jar. */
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
