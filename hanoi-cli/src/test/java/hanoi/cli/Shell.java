package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.command.fixtures.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs scripts as a user would, with the packaged {@code hanoi} on the PATH. */
final class Shell {
  static final String VERSION = System.getProperty("project.version");
  static final Path TARGET = Path.of("target").toAbsolutePath();
  static final Path ROOT = TARGET.getParent().getParent();
  static final Path HOME = TARGET.resolve("unpacked/hanoi-" + VERSION);

  private Shell() {}

  /** {@code $DIST} is the unpacked archive, and {@code $ROOT} the checkout. */
  static Run run(Path folder, String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile(folder, ".out", "");
    Path err = Files.createTempFile(folder, ".err", "");
    // A file carries the script's text whatever this JVM's locale is.
    Path file = Files.writeString(Files.createTempFile(folder, ".script", ""), script);
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-o", "pipefail", "-e", file.toString())
            .directory(folder.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    Map<String, String> env = builder.environment();
    env.keySet().removeIf(name -> name.matches("_?JAVA_.*OPT.*|JDK_JAVA_OPTIONS|HANOI_PLUGINS"));
    env.put("PATH", HOME.resolve("bin") + File.pathSeparator + env.get("PATH"));
    env.put("JAVA_HOME", System.getProperty("java.home"));
    env.put("XDG_CACHE_HOME", TARGET.resolve("cache").toString());
    env.put("DIST", HOME.toString());
    env.put("HANOI_HOME", HOME.toString()); // the manual's name for it
    env.put("ROOT", ROOT.toString());
    Process process = builder.start();
    boolean ended = process.waitFor(5, TimeUnit.MINUTES);
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    assertThat(ended).as("hung: %s", script).isTrue();
    return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
  }
}
