package hanoi.cli;

import com.google.common.base.Ascii;
import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.command.Dispatcher;
import hanoi.command.Logs;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows where the built-in providers and the plug-ins are, and loads them into a catalogue.
 *
 * @param services the loader that finds the built-in solvers, formats and judges
 * @param plugins its own folder of plug-ins, which need not exist
 * @param pluginPath further plug-ins, separated as in {@code PATH}
 */
record Installation(ClassLoader services, File plugins, String pluginPath)
    implements Dispatcher.Catalogues {
  static Installation ofProcess() {
    File jar =
        new File(
            URI.create(Main.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    String home = System.getProperty("hanoi.home");
    String pluginPath = System.getenv("HANOI_PLUGINS");
    return new Installation(
        Main.class.getClassLoader(),
        new File(
            home == null ? new File(String.valueOf(jar.getParent())).getParent() : home, "plugins"),
        pluginPath == null ? "" : pluginPath);
  }

  /**
   * Loads the plug-ins from the installation's folder, from --plugins and from HANOI_PLUGINS. An
   * empty entry in that variable is ignored; unlike in PATH, it never means the working directory.
   */
  @Override
  public Catalogue with(@Nullable String option, Console console) {
    List<Path> added = new ArrayList<>();
    if (plugins.isDirectory()) {
      added.add(plugins.toPath());
    }
    if (option != null) {
      if (!new File(option).exists()) {
        throw new BadInputException(
            "--plugins: there is no folder or jar " + MessageText.quoted(option));
      }
      String[] files = new File(option).list();
      if (files != null
          && Stream.of(files).noneMatch(name -> Ascii.toLowerCase(name).endsWith(".jar"))) {
        console.warn(
            "--plugins: "
                + MessageText.quoted(option)
                + " has no jar; pack the classes into one, as mvn package does");
      }
      added.add(Path.of(option));
    }
    for (String place : pluginPath.split(File.pathSeparator, -1)) {
      if (!place.isEmpty()) {
        added.add(Path.of(place));
      }
    }
    return Catalogue.of(
        services,
        added,
        new Catalogue.Listener() {
          @Override
          public void warn(String message) {
            console.warn(message);
          }

          @Override
          public void trace(String message) {
            Logs.of(Catalogue.class).debug(message);
          }
        });
  }
}
