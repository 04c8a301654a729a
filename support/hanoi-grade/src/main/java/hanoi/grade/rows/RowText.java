package hanoi.grade.rows;

import java.io.IOException;
import java.io.Reader;

/**
 * A reader that reports the end of input at the end of each row, so that the JSON parser cannot run
 * from a damaged row into the next. A row is one line, unless that line ends in a comma, a colon or
 * an opening bracket. Such a row continues until its object closes, or until a line starts with an
 * opening brace. Lines are never buffered whole, so they may be of any length.
 */
final class RowText extends Reader {
  /** Where the reader is in the current row, which decides what a line break means. */
  private enum State {
    /** The first line of a row. */
    FIRST_LINE,
    /** A row that is printed over many lines. */
    MANY_LINES,
    /** The line on which a row's object has ended. */
    LAST_LINE,
    /** The row is over, since the next row has started. */
    OVER,
    /** The rest of the file is one array of rows, so no line break ends anything. */
    WHOLE_FILE
  }

  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private final char[] skipped = new char[buffer.length];
  private int position;
  private int limit;
  private long line = 1;
  private boolean followsCarriageReturn;
  private char lastVisible; // the row's latest character other than white space
  private State state = State.FIRST_LINE;

  RowText(Reader in) {
    this.in = in;
  }

  long line() {
    return line;
  }

  /**
   * Skips white space of any kind, and returns the first character of the next row, or -1 at the
   * end.
   */
  int skipBlank() throws IOException {
    state = State.FIRST_LINE;
    lastVisible = ' ';
    while (fill()) {
      char c = buffer[position];
      if (c != '\ufeff' && c != '\u200b' && !Character.isSpaceChar(c) && (c < '\t' || c > '\r')) {
        followsCarriageReturn = false;
        return c;
      }
      takeBlank();
    }
    return -1;
  }

  private void takeBlank() {
    char c = buffer[position++];
    line += c == '\r' || (c == '\n' && !followsCarriageReturn) ? 1 : 0;
    followsCarriageReturn = c == '\r';
  }

  /** Passes over what is left of the row. */
  void skipRow() throws IOException {
    state = state == State.FIRST_LINE ? State.LAST_LINE : state;
    while (read(skipped, 0, skipped.length) >= 0) {
      // Reader.transferTo would allocate a buffer for each row.
    }
  }

  void endAtLineEnd() {
    state = State.LAST_LINE;
  }

  void ignoreLineEnds() {
    state = State.WHOLE_FILE;
  }

  @Override
  public int read(char[] chars, int offset, int length) throws IOException {
    if (state == State.OVER || !fill()) {
      return -1;
    }
    int most = Math.min(limit, position + length);
    int end = state == State.WHOLE_FILE ? most : position;
    while (end < most && !isLineEnd(buffer[end])) {
      end++;
    }
    if (end == position) {
      chars[offset] = '\n';
      return continuesOnNextLine() ? 1 : -1;
    }
    for (int at = end - 1; at >= position; at--) {
      if (buffer[at] > ' ') {
        lastVisible = buffer[at];
        break;
      }
    }
    int count = end - position;
    System.arraycopy(buffer, position, chars, offset, count);
    position = end;
    followsCarriageReturn = false;
    return count;
  }

  /** Called at a line break. Returns whether the row continues on the next line. */
  private boolean continuesOnNextLine() throws IOException {
    if (state == State.LAST_LINE
        || (state == State.FIRST_LINE && "{[,:".indexOf(lastVisible) < 0)) {
      return false;
    }
    takeBlank();
    state = State.MANY_LINES;
    if (fill() && buffer[position] == '{') {
      state = State.OVER;
    }
    return state == State.MANY_LINES;
  }

  private static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  /** Refills the buffer if it is used up. Returns false at the end of the file. */
  private boolean fill() throws IOException {
    if (position >= limit) {
      position = 0;
      limit = in.read(buffer);
    }
    return limit > 0;
  }

  /**
   * Does nothing, because each row's parser closes this reader, and the next row still needs it.
   */
  @Override
  public void close() {}
}
