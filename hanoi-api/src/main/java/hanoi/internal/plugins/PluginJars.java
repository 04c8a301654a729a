package hanoi.internal.plugins;

import hanoi.api.Catalogue;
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

/**
 * The plug-in jars of a catalogue. They are given as jars or as folders of jars, and are opened
 * when they are first needed.
 */
public final class PluginJars implements Closeable {
  private final List<Path> places;
  private final ClassLoader parent;

  private final Catalogue.Listener listener;
  private @Nullable List<PluginLoader> loaders;

  public PluginJars(List<Path> places, ClassLoader parent, Catalogue.Listener listener) {
    this.places = List.copyOf(places);
    this.parent = parent;
    this.listener = listener;
  }

  /**
   * Returns a loader for each usable jar, in the order given. The jars of one folder go by name.
   */
  public synchronized List<PluginLoader> loaders() {
    if (loaders == null) {
      loaders = open();
    }
    return loaders;
  }

  private List<PluginLoader> open() {
    List<PluginLoader> plugins = new ArrayList<>();
    List<Path> withoutServices = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (Path jar : jars()) {
      try {
        if (seen.add(jar.toRealPath())) {
          PluginLoader loader = new PluginLoader(jar, parent);
          if (loader.offersAService()) {
            plugins.add(loader);
            listener.trace("found the plug-in " + jar);
          } else {
            withoutServices.add(jar);
          }
        }
      } catch (IOException | SecurityException | IllegalArgumentException e) {
        skip(jar, e.getMessage());
      }
    }
    for (Path jar : withoutServices) {
      if (plugins.stream().noneMatch(plugin -> plugin.needs(jar))) {
        skip(
            jar,
            "it has no META-INF/services/hanoi.api.Solver, nor any other service of hanoi.api");
      }
    }
    return plugins;
  }

  private void skip(Path jar, @Nullable String reason) {
    listener.warn("skipped " + jar + ": not a usable plug-in (" + reason + ")");
  }

  private List<Path> jars() {
    List<Path> jars = new ArrayList<>();
    for (Path place : places) {
      if (Files.isRegularFile(place)) {
        jars.add(place);
        continue;
      }
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(place, "*.[jJ][aA][rR]")) {
        Set<Path> sorted = new TreeSet<>();
        entries.forEach(sorted::add);
        jars.addAll(sorted);
      } catch (IOException | DirectoryIteratorException e) {
        listener.warn("skipped " + place + ": it is not a jar or a folder that can be read");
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
