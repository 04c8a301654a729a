package hanoi.test.run;

import com.google.common.util.concurrent.Uninterruptibles;
import hanoi.api.BadInputException;
import hanoi.io.text.MessageText;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A temporary folder, and the one program that is running in it, with its child processes. Only one
 * program may run at a time. At the end, or on Ctrl-C, the processes are killed and the folder is
 * deleted. Every file and process is made under this object's lock, so none can appear afterwards.
 */
public final class Workspace implements Closeable {
  /** The user has stopped the test. Whatever was running then has no result. */
  public static final class Stopped extends InterruptedIOException {
    private static final long serialVersionUID = 1;
  }

  private static final Logger LOG = LoggerFactory.getLogger(Workspace.class);

  /** The status of a process that Ctrl-C ended. */
  private static final int INTERRUPTED = 130;

  /**
   * Ctrl-C may end the tested program before it reaches Hanoi. So after a failure, Hanoi waits
   * briefly for the signal, rather than give a false verdict. This is the wait after the status
   * {@link #INTERRUPTED}.
   */
  private static final Duration WAIT_IF_INTERRUPTED = Duration.ofSeconds(2);

  /** The wait after any other failure. */
  private static final Duration WAIT_IF_FAILED = Duration.ofMillis(50);

  /** A process that has been killed may still finish a write. */
  private static final int TRIES_TO_DELETE = 10;

  private final Thread onShutdown;
  private final CountDownLatch over = new CountDownLatch(1);
  private final Path folder;
  private ProcessFamily running = new ProcessFamily(false);

  /** {@code whenStopped} runs on Ctrl-C, after the files and the processes are gone. */
  public Workspace(Runnable whenStopped) {
    onShutdown =
        new Thread(
            () -> {
              cleanUp();
              whenStopped.run();
            });
    synchronized (this) {
      Runtime.getRuntime().addShutdownHook(onShutdown);
      try {
        folder = Files.createTempDirectory("hanoi-test-").toRealPath();
      } catch (IOException e) {
        Runtime.getRuntime().removeShutdownHook(onShutdown);
        throw new BadInputException(
            "cannot write in the temporary folder "
                + MessageText.quoted(System.getProperty("java.io.tmpdir"))
                + "; name another, as in JAVA_OPTS=-Djava.io.tmpdir=/var/tmp");
      }
    }
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  public synchronized Path newFolder() throws IOException {
    checkNotStopped(Duration.ZERO);
    return Files.createTempDirectory(folder, "program");
  }

  /** Makes a new folder with the same files as another. */
  synchronized Path copyOf(Path original) throws IOException {
    Path copy = newFolder();
    try (Stream<Path> entries = Files.walk(original)) {
      for (Path entry : entries.skip(1).toList()) {
        Files.copy(entry, copy.resolve(original.relativize(entry)), LinkOption.NOFOLLOW_LINKS);
      }
    }
    return copy;
  }

  /** Deletes a file or a folder as far as it can, whatever rights a program has left on it. */
  public synchronized void delete(Path path) {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        File locked = path.toFile();
        locked.setReadable(true);
        locked.setWritable(true);
        locked.setExecutable(true);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
          entries.forEach(this::delete);
        }
      }
      Files.deleteIfExists(path);
    } catch (IOException | DirectoryIteratorException e) {
      LOG.debug("cannot delete {}", path, e);
    }
  }

  /**
   * Writes a new file. Any old file of that name is deleted first, so that a surviving process
   * cannot write into the new one.
   */
  public synchronized Path write(Path file, byte[] bytes) throws IOException {
    checkNotStopped(Duration.ZERO);
    Files.createDirectories(file.getParent());
    Files.deleteIfExists(file);
    return Files.write(file, bytes);
  }

  public synchronized Process start(ProcessFamily family, ProcessBuilder builder)
      throws IOException {
    checkNotStopped(Duration.ZERO);
    running = family;
    try {
      return family.start(builder);
    } catch (IOException e) {
      String name = builder.command().get(0);
      String why = (e.getCause() == null ? e : e.getCause()).getMessage();
      boolean isInWorkingFolder = !name.contains("/") && new File(name).isFile();
      throw new BadInputException(
          "cannot start "
              + MessageText.quoted(name)
              + ": "
              + why
              + (isInWorkingFolder ? "; for the file in this folder, write ./" + name : ""));
    }
  }

  /** Throws if the user has stopped the test, which may be why this process has ended. */
  public void checkNotStoppedAfter(Process ended) throws Stopped {
    checkNotStopped(ended.exitValue() == INTERRUPTED ? WAIT_IF_INTERRUPTED : Duration.ZERO);
  }

  /** Throws if the user has stopped the test, which may be why a program was not accepted. */
  public void checkNotStoppedAfter(boolean wasAccepted) throws Stopped {
    checkNotStopped(wasAccepted ? Duration.ZERO : WAIT_IF_FAILED);
  }

  private void checkNotStopped(Duration wait) throws Stopped {
    if (Uninterruptibles.awaitUninterruptibly(over, wait)) {
      throw new Stopped();
    }
  }

  @Override
  public void close() {
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // the shutdown hook is already running
    }
  }

  private synchronized void cleanUp() {
    over.countDown();
    running.kill();
    for (int tries = 0; tries < TRIES_TO_DELETE && Files.exists(folder); tries++) {
      delete(folder);
    }
  }
}
