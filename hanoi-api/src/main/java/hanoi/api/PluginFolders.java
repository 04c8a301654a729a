package hanoi.api;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The jars in some folders, opened when they are first needed. */
final class PluginFolders implements Closeable {
  private final List<Path> folders;
  private final ClassLoader parent;
  private final Catalogue.Listener listener;
  private @Nullable List<PluginLoader> loaders;

  PluginFolders(List<Path> folders, ClassLoader parent, Catalogue.Listener listener) {
    this.folders = List.copyOf(folders);
    this.parent = parent;
    this.listener = listener;
  }

  /** One for each usable jar, by folder and then by name. A jar reached twice is opened once. */
  synchronized List<PluginLoader> loaders() {
    if (loaders == null) {
      loaders = new ArrayList<>();
      Set<Path> seen = new HashSet<>();
      for (Path jar : jars()) {
        try {
          if (seen.add(jar.toRealPath())) {
            loaders.add(PluginLoader.open(jar, parent));
            listener.trace("found the plug-in " + jar);
          }
        } catch (IOException | SecurityException e) {
          listener.warn("skipped " + jar + ": not a usable plug-in (" + e.getMessage() + ")");
        }
      }
    }
    return loaders;
  }

  private List<Path> jars() {
    List<Path> jars = new ArrayList<>();
    for (Path folder : folders) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*.[jJ][aA][rR]")) {
        Set<Path> sorted = new TreeSet<>();
        entries.forEach(sorted::add);
        jars.addAll(sorted);
      } catch (IOException | DirectoryIteratorException e) {
        listener.warn("skipped " + folder + ": it is not a folder that can be read");
      }
    }
    return jars;
  }

  @Override
  public synchronized void close() throws IOException {
    List<PluginLoader> open = loaders == null ? List.of() : loaders;
    loaders = List.of();
    for (PluginLoader loader : open) {
      loader.close();
    }
  }
}
