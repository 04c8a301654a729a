package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;

/**
 * Empties a program's pipe on a thread of its own, and keeps the start and the end of what came.
 */
final class Drain {
  private static final int KEPT_END = 8192;

  /** A process that got away may hold the pipe open for ever. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

  private final long keptStart;
  private final Thread reader;
  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private byte[] end = {};
  private boolean hasGap;

  Drain(InputStream pipe, long keptStart) {
    this.keptStart = keptStart;
    reader = new Thread(() -> empty(pipe));
    reader.setDaemon(true);
    reader.start();
  }

  private void empty(InputStream pipe) {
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
    if (start.size() < keptStart) {
      start.write(chunk, 0, count);
    } else {
      byte[] all = Bytes.concat(end, Arrays.copyOf(chunk, count));
      hasGap |= all.length > KEPT_END;
      end = Arrays.copyOfRange(all, Math.max(0, all.length - KEPT_END), all.length);
    }
  }

  /** Whether more has come than is kept. */
  synchronized boolean hasOverflowed() {
    return hasGap;
  }

  /** Waits for the end of the pipe. A line of dots stands for what was not kept. */
  byte[] bytes() {
    Uninterruptibles.joinUninterruptibly(reader, LONGEST_WAIT);
    synchronized (this) {
      return Bytes.concat(start.toByteArray(), (hasGap ? "\n...\n" : "").getBytes(UTF_8), end);
    }
  }
}
