package hanoi.api;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;

/** The class loader of one plug-in jar. It is named after the jar, which stack traces then show. */
final class PluginLoader extends URLClassLoader {
  private static final String SERVICES = "META-INF/services/hanoi.api.";

  private PluginLoader(Path jar, ClassLoader parent) throws IOException {
    super(jar.toString(), new URL[] {jar.toUri().toURL()}, parent);
  }

  /** Opens the usable jars, by folder and then by name. A jar reached twice is opened once. */
  static List<PluginLoader> openAll(
      List<Path> folders, ClassLoader parent, Catalogue.Listener listener) {
    List<PluginLoader> loaders = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (Path folder : folders) {
      for (Path jar : jarsIn(folder, listener)) {
        try {
          if (seen.add(jar.toRealPath())) {
            checkDeclaresService(jar);
            loaders.add(new PluginLoader(jar, parent));
            listener.trace("found the plug-in " + jar);
          }
        } catch (IOException | SecurityException e) {
          listener.warn("skipped " + jar + ": not a usable plug-in (" + e.getMessage() + ")");
        }
      }
    }
    return loaders;
  }

  private static Set<Path> jarsIn(Path folder, Catalogue.Listener listener) {
    Set<Path> jars = new TreeSet<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*.[jJ][aA][rR]")) {
      entries.forEach(jars::add);
    } catch (IOException | DirectoryIteratorException e) {
      listener.warn("skipped " + folder + ": the folder cannot be read");
    }
    return jars;
  }

  /** A class loader would pass over a truncated jar, or one with no service file, in silence. */
  private static void checkDeclaresService(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      if (file.getEntry(SERVICES + "Solver") == null
          && file.getEntry(SERVICES + "MoveSinkProvider") == null) {
        throw new IOException("it has no " + SERVICES + "Solver or MoveSinkProvider");
      }
    }
  }

  /** Hides the parent's service files, which would make its providers appear once for each jar. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith(SERVICES) ? findResources(name) : super.getResources(name);
  }
}
