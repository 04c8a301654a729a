package hanoi.command.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Count;
import hanoi.api.Solution;
import hanoi.io.picture.Screen;
import hanoi.io.text.MessageText;
import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** The three standard streams of a run. */
public final class Console {
  /** The size of stdin's buffer. Emptying a full pipe in one read makes check a fifth quicker. */
  private static final int PIPE_CAPACITY = 1 << 16;

  /** The most characters in a message, which is enough for two paths and a reason. */
  private static final int MAX_MESSAGE = 560;

  private final InputStream in;
  private final Stdout out;
  private final String terminals;
  private final Progress progress;

  /**
   * {@code terminals} lists the streams that are terminals, by their numbers: 0 for stdin, 1 for
   * stdout and 2 for stderr. So "12" means stdout and stderr.
   */
  public Console(InputStream in, OutputStream out, PrintStream err, String terminals) {
    this.in = in;
    this.terminals = terminals;
    progress = new Progress(err, isTerminal(1));
    this.out = new Stdout(out, progress);
    if (isTerminal(2)) {
      progress.start();
    }
  }

  public static Console ofProcess() {
    String terminals = System.getProperty("hanoi.terminals");
    return new Console(
        new BufferedInputStream(new FileInputStream(FileDescriptor.in), PIPE_CAPACITY),
        new FileOutputStream(FileDescriptor.out),
        System.err,
        terminals != null ? terminals : Terminal.isAttached() ? "01" : "");
  }

  public boolean isTerminal(int stream) {
    return terminals.indexOf('0' + stream) >= 0;
  }

  public Screen screen() {
    return isTerminal(1) ? Terminal.screen() : Screen.PLAIN;
  }

  /** Whether characters such as "├" would be garbled. */
  public boolean needsAscii() {
    String locale = Terminal.locale();
    return locale.isEmpty() ? isTerminal(1) : !locale.matches("(?i).*utf-?8.*");
  }

  public InputStream stdin() {
    if (isTerminal(0)) {
      progress.stop(); // a progress line would write over what is being typed
    }
    // Never close stdin. If the process started without it, descriptor 0 is one of the JVM's files.
    return watch(CloseShieldInputStream.wrap(in));
  }

  /** Wraps a stream so that the progress line counts the bytes that are read from it. */
  public InputStream watch(InputStream source) {
    return new ProxyInputStream(source) {
      @Override
      protected void afterRead(int count) {
        progress.read(Math.max(0, count));
      }
    };
  }

  public Stdout stdout() {
    return out;
  }

  public void print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    out.write(bytes, 0, bytes.length);
  }

  /** Prints a count of any size on a line of its own. */
  public void println(Count count) throws IOException {
    count.writeDecimal(out);
    out.write('\n');
  }

  /** Names the stage of the work on the progress line, as in "input 3 of 20". */
  public void showProgress(String stage) {
    progress.describe(stage);
  }

  /**
   * Shows the solver's own account of its progress on the progress line, unless a stage is named.
   */
  public void showProgress(Solution solution) {
    progress.describe(solution);
  }

  /** Prints a message as one line on stderr. Control characters in it are escaped. */
  public void warn(String message) {
    progress.println("hanoi: " + MessageText.escaped(message, MAX_MESSAGE));
  }

  public void stopProgress() {
    progress.stop();
  }
}
