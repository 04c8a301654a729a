package hanoi.api;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.jar.JarFile;

/** The class loader of one plug-in jar. It is named after the jar, which stack traces then show. */
final class PluginLoader extends URLClassLoader {
  private static final String SERVICES = "META-INF/services/hanoi.api.";

  private PluginLoader(Path jar, ClassLoader parent) throws IOException {
    super(jar.toString(), new URL[] {jar.toUri().toURL()}, parent);
  }

  /** A class loader would pass over a truncated jar, or one with no service file, in silence. */
  static PluginLoader open(Path jar, ClassLoader parent) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      if (file.getEntry(SERVICES + "Solver") == null
          && file.getEntry(SERVICES + "MoveSinkProvider") == null) {
        throw new IOException("it has no " + SERVICES + "Solver or MoveSinkProvider");
      }
    }
    return new PluginLoader(jar, parent);
  }

  /** Hides the parent's service files, which would make its providers appear once for each jar. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith(SERVICES) ? findResources(name) : super.getResources(name);
  }
}
