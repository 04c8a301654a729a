package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.util.concurrent.Uninterruptibles;
import hanoi.api.BadInputException;
import hanoi.io.text.BulkInputStream;
import hanoi.io.text.MessageText;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * One run of a program on one input. The input is a file, so the program need not read it. A thread
 * kills the program's whole family once it ends or its time is up, and so does Ctrl-C.
 */
public final class ProgramRun implements Closeable {
  private static final int LOOK_MILLIS = 100;

  /** How long a program that wrote something wrong gets to show that it has crashed. */
  private static final int GRACE_MILLIS = 300;

  private static final int KEPT_ERROR_BYTES = 4096;

  private final ProcessFamily family = new ProcessFamily();
  private final Thread onShutdown = new Thread(this::cleanUp);
  private final Path input;
  private final Process process;
  private final Thread watchdog;
  private final Thread errorReader;
  private final FirstBytes startOfOutput = new FirstBytes();
  private volatile byte[] endOfErrors = new byte[0];
  private volatile boolean wasTooSlow;
  private volatile boolean keepsInput;

  private ProgramRun(List<String> command, String text, Duration limit) throws IOException {
    input = Files.writeString(Files.createTempFile("hanoi-", ".in"), text);
    Runtime.getRuntime().addShutdownHook(onShutdown);
    try {
      process = family.start(new ProcessBuilder(command).redirectInput(input.toFile()));
    } catch (IOException e) {
      close();
      String why = (e.getCause() == null ? e : e.getCause()).getMessage();
      throw new BadInputException(
          "cannot start " + MessageText.quoted(command.get(0)) + ": " + why);
    }
    long deadline = System.nanoTime() + limit.toNanos();
    watchdog = daemon(() -> watch(deadline));
    errorReader = daemon(this::readErrors);
  }

  public static ProgramRun start(List<String> command, String input, Duration limit)
      throws IOException {
    return new ProgramRun(command, input, limit);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private void watch(long deadline) {
    while (!wasTooSlow
        && !waitForExit(Math.min(LOOK_MILLIS, (deadline - System.nanoTime()) / 1_000_000 + 1))) {
      wasTooSlow = System.nanoTime() - deadline >= 0;
      family.look();
    }
    family.kill();
  }

  private boolean waitForExit(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  private void readErrors() {
    byte[] chunk = new byte[KEPT_ERROR_BYTES];
    try {
      for (int count = read(process.getErrorStream(), chunk, 0, chunk.length);
          count >= 0;
          count = read(process.getErrorStream(), chunk, 0, chunk.length)) {
        byte[] all = Bytes.concat(endOfErrors, Arrays.copyOf(chunk, count));
        endOfErrors =
            Arrays.copyOfRange(all, Math.max(0, all.length - KEPT_ERROR_BYTES), all.length);
      }
    } catch (IOException closed) {
      // what was read before is still shown
    }
  }

  /** Never blocks on the pipe, which a child that got away could hold open for ever. */
  private int read(InputStream pipe, byte[] bytes, int offset, int length) throws IOException {
    while (!wasTooSlow) {
      boolean hasEnded = !process.isAlive();
      int waiting = pipe.available();
      if (waiting > 0) {
        return pipe.read(bytes, offset, Math.min(length, waiting));
      }
      if (hasEnded) {
        break;
      }
      LockSupport.parkNanos(200_000);
    }
    return -1;
  }

  /** What the program writes, as it comes. It ends when the program does. */
  public InputStream output() {
    return new BulkInputStream() {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = ProgramRun.this.read(process.getInputStream(), bytes, offset, length);
        startOfOutput.write(bytes, offset, Math.max(0, count));
        return count;
      }
    };
  }

  /**
   * Waits for the program, or stops it if its output is wrong. Gives its status if it ended itself.
   */
  public OptionalInt end(boolean isWrong) throws IOException {
    if (!isWrong) {
      output().transferTo(OutputStream.nullOutputStream()); // a judge need not have read it all
    }
    boolean wasLate = wasTooSlow;
    boolean hasEnded = waitForExit(GRACE_MILLIS);
    family.kill();
    Uninterruptibles.joinUninterruptibly(watchdog);
    Uninterruptibles.joinUninterruptibly(errorReader, Duration.ofMillis(GRACE_MILLIS));
    hasEnded &= !wasTooSlow;
    wasTooSlow = wasLate; // a wrong output that came in time is a wrong answer
    return hasEnded ? OptionalInt.of(process.exitValue()) : OptionalInt.empty();
  }

  public boolean wasTooSlow() {
    return wasTooSlow;
  }

  public String startOfOutput() {
    return startOfOutput.text();
  }

  public String endOfErrors() {
    return new String(endOfErrors, UTF_8);
  }

  /** The file that holds the input, which now outlasts the run. */
  public Path keepInput() {
    keepsInput = true;
    return input;
  }

  @Override
  public void close() {
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // the hook is running
    }
  }

  private void cleanUp() {
    family.kill();
    if (!keepsInput) {
      input.toFile().delete();
    }
  }
}
