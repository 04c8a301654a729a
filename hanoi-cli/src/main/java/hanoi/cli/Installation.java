package hanoi.cli;

import hanoi.io.text.BadInputException;
import hanoi.io.text.Shown;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the program's parts are.
 *
 * @param services the loader that finds the built-in solvers and formats
 * @param home the folder that holds {@code plugins/}
 * @param pluginPath further folders of plug-ins, separated as in {@code PATH}
 */
record Installation(ClassLoader services, File home, String pluginPath) {
  static Installation ofProcess() {
    String home = System.getProperty("hanoi.home");
    String pluginPath = System.getenv("HANOI_PLUGINS");
    return new Installation(
        Main.class.getClassLoader(),
        home == null ? new File(ownJar().getParentFile(), "..") : new File(home),
        pluginPath == null ? "" : pluginPath);
  }

  private static File ownJar() {
    return new File(URI.create(Main.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  static String version() {
    return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** In order of preference. An empty entry is ignored, and never means the working directory. */
  List<Path> pluginFolders(@Nullable String option) {
    List<Path> folders = new ArrayList<>();
    File own = new File(home, "plugins");
    if (own.isDirectory()) {
      folders.add(own.toPath());
    }
    if (option != null) {
      if (!new File(option).isDirectory()) {
        throw new BadInputException("--plugins: there is no folder " + Shown.quoted(option));
      }
      folders.add(Path.of(option));
    }
    for (String folder : pluginPath.split(File.pathSeparator, -1)) {
      if (!folder.isEmpty()) {
        folders.add(Path.of(folder));
      }
    }
    return folders;
  }
}
