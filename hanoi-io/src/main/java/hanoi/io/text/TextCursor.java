package hanoi.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Reads UTF-8 as characters and counts lines. Every kind of line end arrives as {@code \n}, and
 * every kind of space, a byte-order mark included, as a plain space. A byte that is not UTF-8 is
 * read as Latin-1, which covers the no-break space of Windows code pages.
 */
public final class TextCursor {
  public static final int END = -1;

  /** The most digits that {@link #digits} takes at once, since any 18 fit in a long. */
  private static final int MAX_DIGITS = 18;

  /** How much of what has been read stays in the buffer, for {@link #recentText}. */
  private static final int HISTORY = 60;

  /** The buffer grows to the size of a pipe's, so that short texts stay cheap. */
  private static final int MAX_BUFFER = 1 << 16;

  private final InputStream in;
  private byte[] buffer;
  private int position;
  private int limit;
  private long dropped; // bytes that came before the buffer's first
  private boolean drained;
  private long line = 1;

  public TextCursor(InputStream utf8) {
    in = utf8;
    buffer = new byte[2048];
  }

  public TextCursor(byte[] utf8) {
    in = InputStream.nullInputStream();
    buffer = utf8;
    limit = utf8.length;
    drained = true;
  }

  /** The line of the next character, from 1. */
  public long line() {
    return line;
  }

  /** The next byte as it is, or {@link #END}. */
  public int peek() throws IOException {
    return position < limit ? buffer[position] & 0xff : peek(0);
  }

  /** A byte at most a thousand ahead, or {@link #END}. */
  public int peek(int ahead) throws IOException {
    while (position + ahead >= limit) {
      if (!fill()) {
        return END;
      }
    }
    return buffer[position + ahead] & 0xff;
  }

  /** Takes the next character, or gives {@link #END}. */
  public int next() throws IOException {
    int c = peek();
    if (c != END) {
      position++;
    }
    return c >= ' ' && c < 0x80 ? c : unusual(c);
  }

  /** Takes the next character if it is a space or a line end. */
  public boolean skipSpace() throws IOException {
    long begin = dropped + position;
    int c = next();
    if (c == ' ' || c == '\n') {
      return true;
    }
    position = (int) (begin - dropped); // a character is shorter than the history
    return false;
  }

  /** Takes the rest of the line, and its end. */
  public void skipLine() throws IOException {
    int c = next();
    while (c != '\n' && c != END) {
      c = next();
    }
  }

  /** Takes the rest of the line as it is, and stops before its end without waiting for more. */
  public BoundedBytes takeLine() throws IOException {
    BoundedBytes bytes = new BoundedBytes();
    while (peek() != END && !isLineEnd(peek())) {
      int begin = position;
      while (position < limit && !isLineEnd(buffer[position])) {
        position++;
      }
      bytes.append(buffer, begin, position - begin);
    }
    return bytes;
  }

  /** Takes a run of digits, or its first 18; -1 if there is none. */
  public long digits() throws IOException {
    if (limit - position <= MAX_DIGITS) {
      int length = 0;
      while (length < MAX_DIGITS && isDigit(peek(length))) {
        length++;
      }
    }
    int begin = position;
    int end = Math.min(limit, begin + MAX_DIGITS);
    int at = begin;
    long value = 0;
    for (; at < end && isDigit(buffer[at]); at++) {
      value = value * 10 + (buffer[at] - '0');
    }
    position = at;
    return at == begin ? -1 : value;
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** The end of what has been read of the latest line, for a message. */
  public String recentText() {
    int end = position;
    while (end > 0 && position - end < 2 && isLineEnd(buffer[end - 1])) {
      end--;
    }
    int begin = end;
    while (begin > 0 && position - begin < HISTORY && !isLineEnd(buffer[begin - 1])) {
      begin--;
    }
    String text = new String(buffer, begin, end - begin, UTF_8).strip();
    return position - begin < HISTORY ? text : "..." + text;
  }

  /** For bulk readers: the bytes from {@link #position} to {@link #limit} are the next ones. */
  public byte[] buffer() {
    return buffer;
  }

  public int position() {
    return position;
  }

  public int limit() {
    return limit;
  }

  /** Passes over bytes that a bulk reader has dealt with, and the line ends among them. */
  public void skip(int bytes, int lines) {
    position += bytes;
    line += lines;
  }

  private static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r';
  }

  private int unusual(int first) throws IOException {
    if (isLineEnd(first)) {
      if (first == '\r' && peek() == '\n') {
        position++;
      }
      line++;
      return '\n';
    }
    int c = first < 0xc2 || first > 0xf4 ? first : decode(first);
    boolean invisible = c == 0xfeff || c == 0x200b || c == 0xfe0f;
    return c == '\t' || c == '\f' || invisible || Character.isSpaceChar(c) ? ' ' : c;
  }

  private int decode(int first) throws IOException {
    int following = first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    int c = first & (0x3f >> following);
    for (int i = 0; i < following; i++) {
      if ((peek(i) & 0xc0) != 0x80) {
        return first;
      }
      c = (c << 6) | (peek(i) & 0x3f);
    }
    position += following;
    return c >= 0x80 && Character.isValidCodePoint(c) ? c : 0xfffd;
  }

  private boolean fill() throws IOException {
    if (drained) {
      return false;
    }
    if (limit == buffer.length && buffer.length < MAX_BUFFER) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    int old = Math.max(0, position - HISTORY);
    System.arraycopy(buffer, old, buffer, 0, limit - old);
    dropped += old;
    position -= old;
    limit -= old;
    int count = in.read(buffer, limit, buffer.length - limit);
    drained = count < 0;
    limit += Math.max(0, count);
    return !drained;
  }
}
