package hanoi.internal.text;

import java.io.IOException;
import java.io.Reader;

/** Reads characters one by one, and counts lines. Every kind of line end arrives as {@code \n}. */
public final class TextCursor {
  public static final int END = -1;

  /** The most digits that {@link #digits} takes at once, since any 18 fit in a long. */
  private static final int MAX_DIGITS = 18;

  private final Reader in;
  private final char[] buffer = new char[4096];
  private int position;
  private int limit;
  private boolean isDrained; // reading a terminal after its end would wait for more input
  private long line = 1;

  public TextCursor(Reader in) {
    this.in = in;
  }

  /** The line of the next character, from 1. */
  public long line() {
    return line;
  }

  /** The next character without taking it, or {@link #END}. */
  public int peek() throws IOException {
    return position < limit || fill() ? buffer[position] : END;
  }

  /** Takes the next character, or gives {@link #END}. */
  public int next() throws IOException {
    int c = peek();
    if (c == END) {
      return END;
    }
    position++;
    if (c == '\r' && peek() == '\n') {
      position++;
    }
    if (c == '\r' || c == '\n') {
      line++;
      return '\n';
    }
    return c;
  }

  /** Takes a run of digits, or its first 18; -1 if there is none. */
  public long digits() throws IOException {
    long value = 0;
    int count = 0;
    for (int c = peek(); isDigit(c) && count < MAX_DIGITS; c = peek()) {
      value = 10 * value + c - '0';
      count++;
      position++;
    }
    return count == 0 ? -1 : value;
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Whether a character shows as a space or not at all. */
  public static boolean isSpace(int c) {
    boolean isInvisible = c == 0xfeff || c == 0x200b || c == 0xfe0f;
    return isInvisible || (c >= '\t' && c <= '\r') || Character.isSpaceChar(c);
  }

  private boolean fill() throws IOException {
    position = 0;
    limit = 0;
    while (limit == 0 && !isDrained) {
      int count = in.read(buffer);
      isDrained = count < 0;
      limit = Math.max(0, count);
    }
    return limit > 0;
  }
}
