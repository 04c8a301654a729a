package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps the start of what is written to it, and drops the rest. */
public final class FirstBytes extends OutputStream {
  private static final int SIZE = 4096;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    kept.write(bytes, offset, Math.min(length, SIZE - kept.size()));
  }

  public String text() {
    return kept.toString(UTF_8);
  }
}
