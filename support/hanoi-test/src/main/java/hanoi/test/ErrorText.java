package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;

/**
 * Drains a program's stderr, and keeps both ends of it: Java names an exception before its frames,
 * and Python after them.
 */
final class ErrorText {
  private static final int KEPT_BYTES = 8192;

  private final Thread reader;
  private byte[] start = {};
  private byte[] end = {};
  private boolean hasGap;

  ErrorText(InputStream stderr) {
    reader = new Thread(() -> drain(stderr));
    reader.setDaemon(true);
    reader.start();
  }

  private void drain(InputStream stderr) {
    byte[] chunk = new byte[KEPT_BYTES];
    try (stderr) {
      for (int count = stderr.read(chunk); count >= 0; count = stderr.read(chunk)) {
        add(Arrays.copyOf(chunk, count));
      }
    } catch (IOException closed) {
      // what was read before is still shown
    }
  }

  private synchronized void add(byte[] bytes) {
    if (start.length < KEPT_BYTES) {
      start = Bytes.concat(start, bytes);
    } else {
      byte[] all = Bytes.concat(end, bytes);
      hasGap |= all.length > KEPT_BYTES;
      end = Arrays.copyOfRange(all, Math.max(0, all.length - KEPT_BYTES), all.length);
    }
  }

  /** Waits a little for the end of the stream. */
  String text(Duration wait) {
    Uninterruptibles.joinUninterruptibly(reader, wait);
    synchronized (this) {
      return new String(Bytes.concat(start, (hasGap ? "\n...\n" : "").getBytes(UTF_8), end), UTF_8);
    }
  }
}
