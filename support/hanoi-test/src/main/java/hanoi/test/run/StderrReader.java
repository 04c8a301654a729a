package hanoi.test.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;

/**
 * Reads a program's stderr on a thread of its own, and keeps the start and the end of what came.
 */
final class StderrReader {
  /** Both ends are kept, since Java names an exception before its frames, and Python after them. */
  private static final int KEPT_AT_EACH_END = 8192;

  /** A child process that survived the kill may hold the pipe open for ever. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

  private final Thread reader;
  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private byte[] end = {};
  private boolean hasGap;

  StderrReader(InputStream pipe) {
    reader = new Thread(() -> readAll(pipe));
    reader.setDaemon(true);
    reader.start();
  }

  private void readAll(InputStream pipe) {
    byte[] chunk = new byte[1 << 16];
    try (pipe) {
      for (int count = pipe.read(chunk); count >= 0; count = pipe.read(chunk)) {
        add(chunk, count);
      }
    } catch (IOException closed) {
      // what was read before still counts
    }
  }

  private synchronized void add(byte[] chunk, int count) {
    if (start.size() < KEPT_AT_EACH_END) {
      start.write(chunk, 0, count);
    } else {
      byte[] all = Bytes.concat(end, Arrays.copyOf(chunk, count));
      hasGap |= all.length > KEPT_AT_EACH_END;
      end = Arrays.copyOfRange(all, Math.max(0, all.length - KEPT_AT_EACH_END), all.length);
    }
  }

  /** Waits for the end of the pipe. A line of dots stands for what was not kept. */
  String text() {
    Uninterruptibles.joinUninterruptibly(reader, LONGEST_WAIT);
    synchronized (this) {
      return new String(
          Bytes.concat(start.toByteArray(), (hasGap ? "\n...\n" : "").getBytes(UTF_8), end), UTF_8);
    }
  }
}
