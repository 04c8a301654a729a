package hanoi.grade.rows;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * A gzip stream that never loses rows silently. A gzip file is a series of compressed parts, called
 * members. The JDK's stream reports a normal end if a later member's header is damaged, or has not
 * yet arrived through a pipe. This stream waits for the next member, and throws if anything but
 * zero padding follows the last one.
 */
final class GzipInput extends GZIPInputStream {
  private static final int TRAILER_BYTES = 8;

  /** Counts the compressed bytes that are read, with and without the zeros at their end. */
  private static final class CountingInput extends InputStream {
    private final InputStream in;
    private long count;
    private long countWithoutPadding;

    CountingInput(InputStream in) {
      this.in = in;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int taken = in.read(bytes, offset, length);
      for (int i = 0; i < taken; i++) {
        count++;
        countWithoutPadding = bytes[offset + i] == 0 ? countWithoutPadding : count;
      }
      return taken;
    }

    @Override
    public int available() {
      return 1; // or Java 17 would not look for a further member
    }
  }

  private final CountingInput compressed;
  private long givenToInflater; // compressed bytes

  private GzipInput(CountingInput compressed) throws IOException {
    super(compressed, 1 << 16);
    this.compressed = compressed;
  }

  /**
   * Decompresses the stream if it starts with gzip's magic number, and otherwise leaves it as it
   * is.
   */
  static InputStream decompressedIfNeeded(InputStream raw) throws IOException {
    InputStream in = new BufferedInputStream(raw);
    in.mark(2);
    boolean isGzip = Arrays.equals(in.readNBytes(2), new byte[] {0x1f, (byte) 0x8b});
    in.reset();
    return isGzip ? new GzipInput(new CountingInput(in)) : in;
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    givenToInflater = compressed.count;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = super.read(bytes, offset, length);
    if (count < 0) {
      compressed.transferTo(OutputStream.nullOutputStream());
      if (compressed.countWithoutPadding > givenToInflater - inf.getRemaining() + TRAILER_BYTES) {
        throw new ZipException("something other than a whole member follows");
      }
    }
    return count;
  }

  /**
   * Keeps a Reader from reading ahead. If it met damage that way, it would drop the valid rows that
   * it had already decoded.
   */
  @Override
  public int available() {
    return 0;
  }
}
