package hanoi.grade.rows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * Unpacks gzip, and fails as {@code gzip -t} does. The JDK stops in silence at whatever is no whole
 * header of a further member. So one more member is put after the input, and has to be reached.
 */
final class GzipInput extends GZIPInputStream {
  /** A line end, which is a blank row. */
  private static final byte[] LAST_TEXT = {'\n'};

  private GzipInput(InputStream in) throws IOException {
    super(in, 1 << 16);
  }

  /** The bytes themselves, unless they start as gzip does. */
  static InputStream unpackedIfNeeded(InputStream raw) throws IOException {
    PushbackInputStream in = new PushbackInputStream(raw, 2);
    byte[] head = in.readNBytes(2);
    in.unread(head);
    if (!Arrays.equals(head, new byte[] {0x1f, (byte) 0x8b})) {
      return in;
    }
    ByteArrayOutputStream last = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(last)) {
      gzip.write(LAST_TEXT);
    }
    return new GzipInput(
        new SequenceInputStream(in, new ByteArrayInputStream(last.toByteArray())) {
          @Override
          public int available() {
            return 1; // or Java 17 would not look for a further member
          }
        });
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = super.read(bytes, offset, length);
    if (count < 0 && inf.getBytesWritten() != LAST_TEXT.length) {
      throw new ZipException("something other than a whole member follows");
    }
    return count;
  }

  /** A decoder would otherwise read on, and lose the rows that came just before any damage. */
  @Override
  public int available() {
    return 0;
  }
}
