package hanoi.test.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.primitives.Ints;
import hanoi.test.run.ProgramRun.End;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs a program until it ends or passes a limit, and then kills all that it started. As on a
 * judge, the input and the output are files: through a pipe, Node's {@code process.exit()} would
 * lose the end of the output. The user's own command line, after {@code --}, has no memory limit.
 *
 * @param maxOutput the most bytes that the program may print
 */
public record Runner(Workspace workspace, Limits limits, long maxOutput) {
  /** How often the limits are checked. In that time a program can pass one by some megabytes. */
  private static final int CHECK_MILLIS = 10;

  /**
   * Looking for new child processes takes milliseconds, so it is done at one check in this many.
   */
  private static final int CHECKS_PER_SEARCH = 3;

  /** HackerRank's templates write their result to the file that this variable names. */
  private static final String RESULT_FILE_VARIABLE = "OUTPUT_PATH";

  /** Runs a program on an input. A confined program runs in a fresh copy of its folder. */
  public ProgramRun run(Program program, String input) throws IOException {
    if (!(program instanceof Program.Confined confined)) {
      ProcessBuilder process = new ProcessBuilder(program.command());
      restoreUserLocale(process.environment());
      return execute(process, new ProcessFamily(false), input, Long.MAX_VALUE, this::stdout);
    }
    Path folder = workspace.copyOf(confined.folder());
    try {
      return runIn(folder, confined, input);
    } finally {
      workspace.delete(folder);
    }
  }

  /** Runs a compiler in the folder itself, so that what it writes stays there. */
  public ProgramRun runInPlace(Program.Confined compiler) throws IOException {
    return runIn(compiler.folder(), compiler, "");
  }

  private ProgramRun runIn(Path folder, Program.Confined program, String input) throws IOException {
    ProcessBuilder process = program.sandbox().confine(program.command(), folder);
    Path resultFile = folder.resolve(".output");
    process.environment().put(RESULT_FILE_VARIABLE, resultFile.toString());
    long maxMemory = ((long) limits.memoryMib() + program.language().runtimeMib) << 20;
    // A link is not followed, since it could lead to a file that the program cannot read itself.
    Supplier<Path> output =
        () ->
            Files.isRegularFile(resultFile, NOFOLLOW_LINKS) && resultFile.toFile().length() > 0
                ? resultFile
                : stdout();
    ProcessFamily family = new ProcessFamily(!program.sandbox().bwrap().isEmpty());
    ProgramRun run = execute(process, family, input, maxMemory, output);
    boolean wasRefusedMemory =
        run.end() == End.EXITED && run.status() != 0 && Crash.isOutOfMemory(run.errors());
    return new ProgramRun(
        wasRefusedMemory ? End.OUT_OF_MEMORY : run.end(),
        run.status(),
        run.time(),
        run.output(),
        StackTraces.inStudentsTerms(run.errors(), folder));
  }

  private Path stdout() {
    return workspace.file("output");
  }

  private ProgramRun execute(
      ProcessBuilder builder,
      ProcessFamily family,
      String input,
      long maxMemory,
      Supplier<Path> outputFile)
      throws IOException {
    builder.redirectInput(workspace.write(workspace.file("input"), input.getBytes(UTF_8)).toFile());
    builder.redirectOutput(workspace.write(stdout(), new byte[0]).toFile());

    Process process = workspace.start(family, builder);
    long started = System.nanoTime();
    CompletableFuture<Long> exited = process.onExit().thenApply(any -> System.nanoTime());
    StderrReader errors = new StderrReader(process.getErrorStream());
    End end = End.EXITED;
    try {
      for (int checks = 1;
          end == End.EXITED && !process.waitFor(CHECK_MILLIS, TimeUnit.MILLISECONDS);
          checks++) {
        if (checks % CHECKS_PER_SEARCH == 0) {
          family.findNewMembers();
        }
        if (isTooLong(stdout()) || isTooLong(outputFile.get())) {
          end = End.TOO_MUCH_OUTPUT;
        } else if (family.residentBytes() > maxMemory) {
          end = End.OUT_OF_MEMORY;
        } else if (System.nanoTime() - started > limits.time().toNanos()) {
          end = End.TOO_SLOW;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Workspace.Stopped();
    } finally {
      family.kill();
    }
    Duration time = Duration.ofNanos(exited.join() - started);
    workspace.checkNotStoppedAfter(process);
    Path file = outputFile.get();
    return new ProgramRun(
        isTooLong(file) ? End.TOO_MUCH_OUTPUT : end,
        process.exitValue(),
        time,
        read(file),
        errors.text());
  }

  private boolean isTooLong(Path output) {
    return output.toFile().length() > maxOutput;
  }

  /** A program that has made its own output unreadable has printed nothing. */
  private String read(Path output) {
    try (InputStream printed = Files.newInputStream(output, NOFOLLOW_LINKS)) {
      return new String(printed.readNBytes(Ints.saturatedCast(maxOutput)), UTF_8);
    } catch (IOException unreadable) {
      return "";
    }
  }

  /**
   * The launcher may set LC_ALL for Java's sake. It passes on the user's own value in a property:
   * "=C" if that was C, and "" if it was unset.
   */
  private static void restoreUserLocale(Map<String, String> environment) {
    String original = System.getProperty("hanoi.userLocale");
    if (original != null && original.isEmpty()) {
      environment.remove("LC_ALL");
    } else if (original != null) {
      environment.put("LC_ALL", original.substring(1));
    }
  }
}
