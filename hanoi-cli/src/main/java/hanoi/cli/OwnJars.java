package hanoi.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Enumeration;

/**
 * Looks for service files in the project's own jars alone; classes still come from the parent.
 * Looking everywhere opens each library and each module of the JDK, a sixth of a short run.
 */
final class OwnJars extends URLClassLoader {
  OwnJars(File lib, ClassLoader parent) {
    super(new URL[0], parent);
    File[] files = lib.listFiles();
    for (File file : files == null ? new File[0] : files) {
      // The command's jar has no services, and its manifest would bring the libraries back in.
      if (file.getName().startsWith("hanoi-") && !file.getName().startsWith("hanoi-cli")) {
        add(file);
      }
    }
  }

  private void add(File jar) {
    try {
      addURL(jar.toURI().toURL());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith("META-INF/services/hanoi.")
        ? findResources(name)
        : super.getResources(name);
  }
}
