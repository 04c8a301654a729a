package hanoi.command.console;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The buffered stream of results. A failed write is thrown unchecked, so that it also stops a
 * plug-in that writes through a PrintStream, which would swallow an IOException.
 */
public final class Stdout extends OutputStream {
  /**
   * The size of one write: a quarter of a pipe's capacity, so that the reader can drain one slice
   * while the next is written. Both half and twice this size measure slower.
   */
  private static final int SLICE = 1 << 14;

  /** A file has no reader to wait for, so there fewer and larger writes are quicker. */
  private static final int FILE_SLICE = 1 << 18;

  /**
   * After this many bytes, a direct buffer takes over, which saves a copy for each write. Setting
   * it up takes milliseconds, so a shorter output would lose by it.
   */
  private static final long LONG_OUTPUT = 1 << 23;

  private final OutputStream out;
  private final boolean isFile;
  private final Progress progress;
  private ByteBuffer buffer = ByteBuffer.allocate(SLICE);
  private long bytesSent;
  private @Nullable IOException failure;

  Stdout(OutputStream out, Progress progress) {
    isFile = out instanceof FileOutputStream && new File("/dev/stdout").isFile();
    this.out = out;
    this.progress = progress;
  }

  /**
   * Whether a write failed because the reader closed the pipe. Java gives no error code, only a
   * message in the system's language. So this breaks a pipe on purpose, and compares the messages.
   */
  public static boolean isClosedPipe(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closedPipe) {
      return Objects.equals(closedPipe.getMessage(), failure.getMessage());
    }
  }

  public @Nullable IOException failure() {
    return failure;
  }

  @Override
  public void write(int b) {
    buffer.put((byte) b);
    flushIfFull();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, buffer.remaining());
      buffer.put(bytes, offset + done, count);
      flushIfFull();
      done += count;
    }
  }

  private void flushIfFull() {
    if (!buffer.hasRemaining()) {
      flush();
      if (bytesSent >= LONG_OUTPUT && out instanceof FileOutputStream && !buffer.isDirect()) {
        buffer = ByteBuffer.allocateDirect(isFile ? FILE_SLICE : SLICE);
      }
    }
  }

  @Override
  public void flush() {
    try {
      send(buffer.flip());
    } finally {
      buffer.clear();
    }
  }

  @SuppressWarnings("ByteBufferBackingArray") // these buffers start where their arrays do
  private void send(ByteBuffer bytes) {
    if (failure != null) {
      throw new UncheckedIOException(failure);
    }
    if (!bytes.hasRemaining()) {
      return;
    }
    try {
      progress.writing(bytes.remaining());
      bytesSent += bytes.remaining();
      if (bytes.hasArray()) {
        out.write(bytes.array(), bytes.position(), bytes.remaining());
        return;
      }
      while (bytes.hasRemaining()) {
        ((FileOutputStream) out).getChannel().write(bytes);
      }
    } catch (IOException e) {
      failure = isFile ? e : errorOfNextWrite(e);
      throw new UncheckedIOException(e);
    }
  }

  /**
   * When the reader of a socket has gone, the first write fails with "connection reset", and only
   * the next with "broken pipe", which ends a run quietly. So this writes once more, and gives that
   * error.
   */
  private IOException errorOfNextWrite(IOException first) {
    try {
      out.write('\n');
      return first;
    } catch (IOException second) {
      return second;
    }
  }
}
