package hanoi.test.compare;

import com.google.common.util.concurrent.Uninterruptibles;
import hanoi.command.Logs;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Runs a {@link Trial} in a JVM of its own. So a solver that hangs, exits or fills the heap cannot
 * harm another, and each solver is timed with a compiler and a heap that no other has used.
 *
 * <p>The {@link Task} and the {@link Row} travel in two temporary files, because a plug-in may read
 * stdin or write to stdout.
 */
final class TrialProcess {
  /** The time, beyond the solver's limit, that a JVM gets to start and to write its row. */
  private static final Duration GRACE = Duration.ofSeconds(15);

  private TrialProcess() {}

  /** Starts the JVM, and waits for its row. */
  static Row run(Task task) throws IOException {
    Path taskFile = Files.createTempFile("hanoi-", ".task");
    Path rowFile = Files.createTempFile("hanoi-", ".row");
    taskFile.toFile().deleteOnExit(); // in case of Ctrl-C
    rowFile.toFile().deleteOnExit();
    write(task, taskFile);
    ProcessBuilder builder =
        new ProcessBuilder(commandLine(taskFile, rowFile))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    // Their options are on the command line already, and each JVM would announce them on stderr.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(builder.environment()::remove);
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(task.timeLimit().plus(GRACE).toMillis(), TimeUnit.MILLISECONDS)) {
        return new Row(task).mark(Row.Result.TOO_SLOW, "its process stopped responding");
      }
      if (process.exitValue() != 0 || Files.size(rowFile) == 0) {
        return new Row(task)
            .mark(Row.Result.WRONG, "it ended its process, with status " + process.exitValue());
      }
      return read(Row.class, rowFile);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the comparison was interrupted", e);
    } finally {
      process.destroyForcibly();
      Files.delete(taskFile);
      Files.delete(rowFile);
    }
  }

  /** The new JVM gets this JVM's classes, and its settings such as the size of the heap. */
  private static List<String> commandLine(Path taskFile, Path rowFile) {
    List<String> words = new ArrayList<>();
    words.add(String.join(File.separator, System.getProperty("java.home"), "bin", "java"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.matches("(?s)-[XD].*") && !option.startsWith("-Djdk.module."))
        .forEach(words::add);
    Module module = TrialProcess.class.getModule();
    String main = TrialProcess.class.getName();
    words.addAll(
        module.isNamed()
            ? List.of(
                "-p", System.getProperty("jdk.module.path"), "-m", module.getName() + "/" + main)
            : List.of("-cp", System.getProperty("java.class.path"), main));
    words.addAll(List.of(taskFile.toString(), rowFile.toString()));
    return words;
  }

  /** The new JVM starts here. Its arguments are the task's file and the row's file. */
  public static void main(String[] files) throws IOException {
    Logs.silence();
    System.setOut(System.err); // so that the user sees what a plug-in prints
    Task task = read(Task.class, Path.of(files[0]));
    Row row = new Row(task);
    Thread trial = new Thread(new Trial(task, row), "trial");
    trial.setDaemon(true);
    trial.start();
    Uninterruptibles.joinUninterruptibly(trial, task.timeLimit());
    synchronized (row) {
      write(row, Path.of(files[1]));
    }
    Runtime.getRuntime().halt(0); // a plug-in's threads and shutdown hooks are not waited for
  }

  private static void write(Object value, Path file) throws IOException {
    try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
      out.writeObject(value);
    }
  }

  private static <T> T read(Class<T> type, Path file) throws IOException {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("both processes have the same classes", e);
    }
  }
}
