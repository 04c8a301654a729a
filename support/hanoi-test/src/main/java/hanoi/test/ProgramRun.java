package hanoi.test;

import hanoi.api.BadInputException;
import hanoi.io.text.MessageText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * One run of a program on one input. Input and output are files, so it never waits for us.
 *
 * @param status its exit status, if it ended itself
 * @param errors the start and the end of its stderr
 */
record ProgramRun(End end, int status, Duration time, Path output, String errors) {
  enum End {
    EXITED,
    TOO_SLOW,
    TOO_MUCH_OUTPUT
  }

  /** How often the output's size is looked at. A program can write 20 MB in that time. */
  private static final int LOOK_MILLIS = 20;

  private static final int LOOKS_FOR_EACH_FAMILY_SEARCH = 5;

  /** A process that got away may hold stderr open for ever. */
  private static final Duration ERRORS_WAIT = Duration.ofMillis(300);

  /** Runs it until it ends or meets a limit, and then kills all that it started. */
  static ProgramRun of(
      Program program, String input, Duration limit, long maxOutput, Workspace workspace)
      throws IOException {
    Path in = Files.writeString(workspace.file("input"), input);
    Path out = workspace.file("output");
    Files.deleteIfExists(out); // a process that got away may still write to the old one
    ProcessBuilder builder =
        new ProcessBuilder(program.command())
            .directory(program.folder() == null ? null : program.folder().toFile())
            .redirectInput(in.toFile())
            .redirectOutput(out.toFile());
    ProcessFamily family = workspace.newFamily();
    Process process = start(family, builder);
    long started = System.nanoTime();
    CompletableFuture<Long> exited = process.onExit().thenApply(any -> System.nanoTime());
    ErrorText errors = new ErrorText(process.getErrorStream());
    End end = End.EXITED;
    try {
      for (int looks = 1;
          end == End.EXITED && !process.waitFor(LOOK_MILLIS, TimeUnit.MILLISECONDS);
          looks++) {
        if (out.toFile().length() > maxOutput) {
          end = End.TOO_MUCH_OUTPUT;
        } else if (System.nanoTime() - started > limit.toNanos()) {
          end = End.TOO_SLOW;
        } else if (looks % LOOKS_FOR_EACH_FAMILY_SEARCH == 0) {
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
    if (end == End.EXITED && out.toFile().length() > maxOutput) {
      end = End.TOO_MUCH_OUTPUT;
    }
    return new ProgramRun(end, process.exitValue(), time, out, errors.text(ERRORS_WAIT));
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

  /** The output, or as much of it as a limit allows. */
  byte[] readOutput(long maxOutput) throws IOException {
    try (InputStream in = Files.newInputStream(output)) {
      return in.readNBytes(Math.toIntExact(maxOutput));
    }
  }
}
