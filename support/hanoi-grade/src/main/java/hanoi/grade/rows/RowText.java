package hanoi.grade.rows;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;

/**
 * A reader that ends where a row does, so that a damaged row spoils no other. A row is one line,
 * unless that ends in a comma, a colon or an opening bracket. Then it goes on, at most as far as a
 * line that starts with a brace. No whole line is ever held.
 */
final class RowText extends Reader {
  private enum Extent {
    /** The first line of a row. */
    FIRST_LINE,
    /** A row that is printed over many lines. */
    MANY_LINES,
    /** The line on which a row's object has ended. */
    LAST_LINE,
    /** Nothing more, since the next row has started. */
    OVER,
    /** All that is left, as for one array of rows. */
    ALL
  }

  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private int position;
  private int limit;
  private long line = 1;
  private boolean followsReturn;
  private char lastMark; // the last character of the row that is no space
  private Extent extent = Extent.FIRST_LINE;

  RowText(Reader in) {
    this.in = in;
  }

  long line() {
    return line;
  }

  /** Passes over line ends and spaces of any kind, and gives the character after them, or -1. */
  int skipBlank() throws IOException {
    extent = Extent.FIRST_LINE;
    lastMark = ' ';
    while (fill()) {
      char c = buffer[position];
      if (c != '\ufeff' && c != '\u200b' && !Character.isSpaceChar(c) && (c < '\t' || c > '\r')) {
        followsReturn = false;
        return c;
      }
      takeBlank();
    }
    return -1;
  }

  private void takeBlank() {
    char c = buffer[position++];
    line += c == '\r' || (c == '\n' && !followsReturn) ? 1 : 0;
    followsReturn = c == '\r';
  }

  /** Passes over what is left of the row. */
  void skipRow() throws IOException {
    extent = extent == Extent.FIRST_LINE ? Extent.LAST_LINE : extent;
    transferTo(Writer.nullWriter());
  }

  void endAtLineEnd() {
    extent = Extent.LAST_LINE;
  }

  void ignoreLineEnds() {
    extent = Extent.ALL;
  }

  @Override
  public int read(char[] chars, int offset, int length) throws IOException {
    if (extent == Extent.OVER || !fill()) {
      return -1;
    }
    int most = Math.min(limit, position + length);
    int end = extent == Extent.ALL ? most : position;
    while (end < most && !isLineEnd(buffer[end])) {
      end++;
    }
    if (end == position) {
      chars[offset] = '\n';
      return goesOn() ? 1 : -1;
    }
    for (int at = end - 1; at >= position; at--) {
      if (buffer[at] > ' ') {
        lastMark = buffer[at];
        break;
      }
    }
    int count = end - position;
    System.arraycopy(buffer, position, chars, offset, count);
    position = end;
    followsReturn = false;
    return count;
  }

  /** At a line's end: takes it if the row goes on after it. */
  private boolean goesOn() throws IOException {
    if (extent == Extent.LAST_LINE
        || (extent == Extent.FIRST_LINE && "{[,:".indexOf(lastMark) < 0)) {
      return false;
    }
    takeBlank();
    extent = Extent.MANY_LINES;
    if (fill() && buffer[position] == '{') {

      extent = Extent.OVER;
    }
    return extent == Extent.MANY_LINES;
  }

  private static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  private boolean fill() throws IOException {
    if (position >= limit) {
      position = 0;
      limit = in.read(buffer);
    }
    return limit > 0;
  }

  /** Each row's parser closes it, and the next must go on. */
  @Override
  public void close() {}
}
