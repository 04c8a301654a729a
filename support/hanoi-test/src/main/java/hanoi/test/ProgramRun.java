package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * One run of a program on one input. As on a judge, its input and its output are files: through a
 * pipe, Node's {@code process.exit()} would lose the end of the output.
 *
 * @param status its exit status, if it ended itself
 * @param errors both ends of its stderr
 */
record ProgramRun(End end, int status, Duration time, String output, String errors) {
  enum End {
    EXITED,
    TOO_SLOW,
    TOO_MUCH_OUTPUT
  }

  /** How often its limits are checked. In that time it can write some megabytes beyond its cap. */
  private static final int CHECK_MILLIS = 10;

  /** Noting the processes that it has started is slower, and is done at one check in so many. */
  private static final int CHECKS_PER_LOOK = 10;

  /** Runs it until it ends or meets a limit, and then kills all that it started. */
  static ProgramRun of(
      Program program, String input, Duration limit, long maxOutput, Workspace workspace)
      throws IOException {
    File out = workspace.write(workspace.file("output"), new byte[0]).toFile();
    ProcessBuilder builder =
        new ProcessBuilder(program.command())
            .redirectInput(workspace.write(workspace.file("input"), input.getBytes(UTF_8)).toFile())
            .redirectOutput(out);
    if (program.folder() != null) {
      builder.directory(program.folder().toFile());
      builder
          .environment()
          .put("TMPDIR", program.folder().toString()); // a killed compiler leaves files
    }
    ProcessFamily family = new ProcessFamily();
    Process process = workspace.start(family, builder);
    long started = System.nanoTime();
    CompletableFuture<Long> exited = process.onExit().thenApply(any -> System.nanoTime());
    Drain errors = new Drain(process.getErrorStream());
    End end = End.EXITED;
    try {
      for (int checks = 1;
          end == End.EXITED && !process.waitFor(CHECK_MILLIS, TimeUnit.MILLISECONDS);
          checks++) {
        if (out.length() > maxOutput) {
          end = End.TOO_MUCH_OUTPUT;
        } else if (System.nanoTime() - started > limit.toNanos()) {
          end = End.TOO_SLOW;
        } else if (checks % CHECKS_PER_LOOK == 0) {
          family.look();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Workspace.Stopped();
    } finally {
      family.kill();
    }
    Duration time = Duration.ofNanos(exited.join() - started);
    workspace.checkNotStopped(process.exitValue());
    try (InputStream printed = Files.newInputStream(out.toPath())) {
      String output = new String(printed.readNBytes(Ints.saturatedCast(maxOutput)), UTF_8);
      return new ProgramRun(
          out.length() > maxOutput ? End.TOO_MUCH_OUTPUT : end,
          process.exitValue(),
          time,
          output,
          errors.text());
    }
  }

  boolean hasSucceeded() {
    return end == End.EXITED && status == 0;
  }
}
