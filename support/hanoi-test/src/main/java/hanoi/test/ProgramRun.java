package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.BadInputException;
import hanoi.io.text.MessageText;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * One run of a program on one input. Its output is only collected while it runs, so its time holds
 * none of our comparing.
 *
 * @param status its exit status, if it ended itself
 * @param errors both ends of its stderr: Java names an exception before its frames, and Python
 *     after
 */
record ProgramRun(End end, int status, Duration time, String output, String errors) {
  enum End {
    EXITED,
    TOO_SLOW,
    TOO_MUCH_OUTPUT
  }

  /** How often its limits are checked, and the processes that it has started are noted. */
  private static final int LOOK_MILLIS = 100;

  private static final int KEPT_ERRORS = 8192;

  /** Runs it until it ends or meets a limit, and then kills all that it started. */
  static ProgramRun of(
      Program program, String input, Duration limit, long maxOutput, Workspace workspace)
      throws IOException {
    Path in = Files.writeString(workspace.file("input"), input);

    ProcessBuilder builder =
        new ProcessBuilder(program.command())
            .directory(program.folder() == null ? null : program.folder().toFile())
            .redirectInput(in.toFile());
    ProcessFamily family = workspace.newFamily();
    Process process = start(family, builder);
    long started = System.nanoTime();
    CompletableFuture<Long> exited = process.onExit().thenApply(any -> System.nanoTime());
    Drain output = new Drain(process.getInputStream(), maxOutput);
    Drain errors = new Drain(process.getErrorStream(), KEPT_ERRORS);
    End end = End.EXITED;
    try {
      while (end == End.EXITED && !process.waitFor(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
        if (output.hasOverflowed()) {
          end = End.TOO_MUCH_OUTPUT;
        } else if (System.nanoTime() - started > limit.toNanos()) {
          end = End.TOO_SLOW;
        } else {
          family.look();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the test was stopped");
    } finally {
      family.kill();
    }
    Duration time = Duration.ofNanos(exited.join() - started);
    String printed = new String(output.bytes(), UTF_8);
    return new ProgramRun(
        output.hasOverflowed() ? End.TOO_MUCH_OUTPUT : end,
        process.exitValue(),
        time,
        printed,
        new String(errors.bytes(), UTF_8));
  }

  boolean hasSucceeded() {
    return end == End.EXITED && status == 0;
  }

  private static Process start(ProcessFamily family, ProcessBuilder builder) {
    String name = builder.command().get(0);
    try {
      return family.start(builder);
    } catch (IOException e) {
      String why = (e.getCause() == null ? e : e.getCause()).getMessage();
      boolean isAtHand = !name.contains("/") && new File(name).isFile();
      throw new BadInputException(
          "cannot start "
              + MessageText.quoted(name)
              + ": "
              + why
              + (isAtHand ? "; for the file in this folder, write ./" + name : ""));
    }
  }
}
