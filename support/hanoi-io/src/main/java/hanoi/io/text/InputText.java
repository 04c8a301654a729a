package hanoi.io.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The one place where the bytes of a file or of stdin become text. */
public final class InputText {
  private InputText() {}

  /** Reads UTF-8, or UTF-16 after a byte-order mark. Closing the reader closes the stream. */
  public static Reader of(InputStream bytes) throws IOException {
    // Reading on through a BOMInputStream would wait for more than a short first line.
    InputStream in = new BufferedInputStream(bytes);
    in.mark(ByteOrderMark.UTF_8.length());
    ByteOrderMark mark =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()
            .getBOM();
    in.reset();
    in.skipNBytes(mark == null ? 0 : mark.length());
    return new WithoutLoneZeros(
        new InputStreamReader(in, mark == null ? "UTF-8" : mark.getCharsetName()));
  }

  /**
   * A lone U+0000 is invisible, so ASCII that was saved as UTF-16 with no mark reads as itself. A
   * run of them is damage, and stays for the reader to report.
   */
  private static final class WithoutLoneZeros extends Reader {
    private final Reader in;
    private boolean followsZero;

    WithoutLoneZeros(Reader in) {
      this.in = in;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
      int count = in.read(chars, offset, length);
      if (count <= 0) {
        return count;
      }
      int end = offset + count;
      int kept = offset;
      while (kept < end && chars[kept] != 0) {
        kept++;
      }
      followsZero &= kept == offset;
      for (int i = kept; i < end; i++) {
        char c = chars[i];
        if (c != 0 || followsZero) {
          chars[kept++] = c;
        }
        followsZero = c == 0;
      }
      return kept > offset ? kept - offset : read(chars, offset, length);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
