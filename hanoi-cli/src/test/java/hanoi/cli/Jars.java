package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The JDK's own tools, for building plug-ins as a stranger would. */
final class Jars {
  private Jars() {}

  static String locationOf(Class<?> type) {
    return new File(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()))
        .getPath();
  }

  /** Compiles every source under a folder. */
  static void compile(Path sources, String classPath, Path classes) throws IOException {
    try (Stream<Path> files = Files.walk(sources)) {
      Stream<String> names = files.map(Path::toString).filter(name -> name.endsWith(".java"));
      tool(
          "javac",
          Stream.concat(Stream.of("-cp", classPath, "-d", classes.toString()), names)
              .toArray(String[]::new));
    }
  }

  static void pack(Path classes, Path jar) throws IOException {
    Files.createDirectories(jar.getParent());
    tool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static void tool(String name, String... args) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }
}
