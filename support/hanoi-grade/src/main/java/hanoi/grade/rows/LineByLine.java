package hanoi.grade.rows;

import java.io.IOException;
import java.io.Reader;

/** A reader that ends at each line end until it is told to go on. It never holds a whole line. */
final class LineByLine extends Reader {
  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private int position;
  private int limit;
  private long line = 1;
  private boolean followsReturn;
  private boolean stopsAtLineEnd = true;

  LineByLine(Reader in) {
    this.in = in;
  }

  long line() {
    return line;
  }

  /** Passes over line ends and spaces of any kind, and gives the character after them, or -1. */
  int skipBlank() throws IOException {
    for (; fill(); position++) {
      char c = buffer[position];
      if (c != '\ufeff' && c != '\u200b' && !Character.isSpaceChar(c) && (c < '\t' || c > '\r')) {
        followsReturn = false;
        return c;
      }
      line += c == '\r' || (c == '\n' && !followsReturn) ? 1 : 0;
      followsReturn = c == '\r';
    }
    return -1;
  }

  /** Passes over what is left of the line. */
  void skipLine() throws IOException {
    while (fill() && buffer[position] != '\n' && buffer[position] != '\r') {
      position++;
    }
  }

  /** From now on it reads all that is left, as for one array of rows. */
  void ignoreLineEnds() {
    stopsAtLineEnd = false;
  }

  @Override
  public int read(char[] chars, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int most = Math.min(limit, position + length);
    int end = stopsAtLineEnd ? position : most;
    while (end < most && buffer[end] != '\n' && buffer[end] != '\r') {
      end++;
    }
    int count = end - position;
    System.arraycopy(buffer, position, chars, offset, count);
    position = end;
    return count == 0 ? -1 : count;
  }

  private boolean fill() throws IOException {
    if (position == limit) {
      position = 0;
      limit = in.read(buffer);
    }
    return limit > 0;
  }

  /** Each line's parser closes it, and the next must go on. */
  @Override
  public void close() {}
}
