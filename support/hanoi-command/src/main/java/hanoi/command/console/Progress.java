package hanoi.command.console;

import com.google.common.base.Strings;
import hanoi.api.Solution;
import hanoi.io.text.MessageText;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The line that a terminal shows on stderr during long work, such as "hanoi: working for 3 s". The
 * working thread only counts the bytes that it reads and writes. A second thread draws the line.
 */
final class Progress {
  private static final long QUIET_MILLIS = 2_000;
  private static final long TICK_MILLIS = 250;

  private final PrintStream err;
  private final boolean sharesScreenWithResults;
  private final AtomicLong read = new AtomicLong();
  private final AtomicLong written = new AtomicLong();
  private long lastBytes;
  private int shownColumns;
  private volatile @Nullable String stage;
  private volatile @Nullable Solution solution;
  private boolean isOver;

  Progress(PrintStream err, boolean sharesScreenWithResults) {
    this.err = err;
    this.sharesScreenWithResults = sharesScreenWithResults;
  }

  void start() {
    Thread ticker =
        new Thread("progress") {
          @Override
          public void run() {
            try {
              Thread.sleep(QUIET_MILLIS);
              for (long millis = QUIET_MILLIS; tick(millis); millis += TICK_MILLIS) {
                Thread.sleep(TICK_MILLIS);
              }
            } catch (InterruptedException e) {
              Progress.this.stop();
            }
          }
        };
    ticker.setDaemon(true);
    ticker.start();
  }

  void read(int bytes) {
    read.addAndGet(bytes);
  }

  void describe(String stage) {
    this.stage = stage;
  }

  void describe(Solution solution) {
    this.solution = solution;
  }

  /** Counts bytes of output. Once results appear on the same screen, the line is removed. */
  void writing(int bytes) {
    if (written.getAndAdd(bytes) == 0 && sharesScreenWithResults) {
      stop();
    }
  }

  /** Prints a message above the line. */
  synchronized void println(String message) {
    erase();
    err.println(message);
  }

  synchronized void stop() {
    erase();
    isOver = true;
  }

  /**
   * Redraws the line, and returns false once it has been stopped. While the output is blocked
   * nothing is drawn, because a pager such as less may be using the screen.
   */
  synchronized boolean tick(long millis) {
    long bytes = read.get() + written.get();
    boolean isStalled = written.get() > 0 && (bytes == lastBytes || millis == QUIET_MILLIS);
    lastBytes = bytes;
    if (!isOver && !isStalled) {
      String work = amount(read.get(), "read") + amount(written.get(), "written");
      String doing =
          Optional.ofNullable(stage)
              .or(() -> Optional.ofNullable(solution).flatMap(Solution::progress))
              .map(text -> ", " + MessageText.escaped(text, 40))
              .orElse("");
      String line = "hanoi: working for " + millis / 1000 + " s" + doing + work;
      err.print("\r" + Strings.padEnd(line, shownColumns, ' '));
      err.flush();
      shownColumns = Math.max(shownColumns, MessageText.width(line));
    }
    return !isOver;
  }

  private void erase() {
    if (shownColumns > 0) { // with spaces, since a dumb terminal knows no escape codes
      err.print("\r" + " ".repeat(shownColumns) + "\r");
      err.flush();
      shownColumns = 0;
    }
  }

  private static String amount(long bytes, String verb) {
    return bytes == 0 ? "" : String.format(Locale.ROOT, ", %,.1f MiB %s", bytes / 1048576.0, verb);
  }
}
