package hanoi.check.stream;

import hanoi.check.text.Token;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * The text of an answer: first a <em>head</em> that is held whole, which for an ordinary answer is
 * all of it, and then small pieces.
 */
public final class AnswerSource {
  /** An ordinary answer has at most this many lines. */
  private static final int MAX_ORDINARY = 100_000;

  /** Of a longer answer, this many lines are enough to show how it is written. */
  private static final int HEAD_OF_LONG = 10_000;

  /** A line longer than this counts as several, or a single line could fill the memory. */
  private static final int LONG_LINE = 200;

  /** In such a line, every further stretch of this many characters counts as another line. */
  private static final int FURTHER_LINE = 40;

  private static final int MAX_PIECE = 1 << 16;

  private static final int READ_SIZE = 1 << 13;

  /**
   * Where a text that is too long may be divided, best first. An entry of a list may take several
   * lines, so the end of an entry is better than the end of a line.
   */
  private static final List<String> CUTS =
      List.of("},\n", "],\n", "},\r\n", "],\r\n", "\n", "\r", "}", "]", ")", ";", ",", " ");

  /** The end of a list's entry is looked for only this far back. */
  private static final int MAX_ENTRY = 500;

  private final Reader in;
  private final int maxOrdinary;
  private final int headOfLong;
  private char[] buffer = new char[READ_SIZE];
  private int position;
  private int limit;
  private long line = 1;
  private long dropped; // characters before the buffer's first
  private boolean isDrained;
  private char lastTaken;

  public AnswerSource(Reader in) {
    this(in, MAX_ORDINARY, HEAD_OF_LONG);
  }

  /** Takes the most lines of an answer that is held whole, and the lines of a longer one's head. */
  public AnswerSource(Reader in, int maxOrdinary, int headOfLong) {
    this.in = in;
    this.headOfLong = headOfLong;
    this.maxOrdinary = maxOrdinary;
  }

  /** The line of the next character. */
  public long line() {
    return line;
  }

  public long charactersRead() {
    return dropped + position;
  }

  public boolean hasMore() throws IOException {
    return has(0);
  }

  /** Takes all the text if it is short enough to hold, and otherwise its next lines. */
  public String head() throws IOException {
    boolean isShort = !has(maxOrdinary); // too few characters to be worth counting lines
    if (isShort || (charactersRead() == 0 && !has(lengthOf(maxOrdinary)))) {
      String all = new String(buffer, position, limit - position);
      position = limit;
      return all;
    }
    int length = lengthOf(headOfLong);
    return take(has(length) ? lastCut(length) : length);
  }

  /** How many characters the given number of lines have, from here on. */
  private int lengthOf(int lines) throws IOException {
    int length = 0;
    for (int counted = 0, column = 0; counted < lines && has(length); ) {
      char c = buffer[position + length++];
      boolean endsLine =
          c == '\n' || (c == '\r' && !(has(length) && buffer[position + length] == '\n'));
      column = endsLine ? 0 : column + 1;
      counted += endsLine || (column > LONG_LINE && column % FURTHER_LINE == 0) ? 1 : 0;
    }
    return length;
  }

  /**
   * The next line. In a list or a long line, it ends as soon as an entry does. Empty at the end.
   */
  String piece(boolean isInList) throws IOException {
    int depth = 0;
    boolean isBlank = true;
    boolean endsAtEntry = isInList || isWithinLine();
    int length = 0;
    while (has(length)) {
      if (length == MAX_PIECE) {
        return take(lastCut(length));
      }
      char c = buffer[position + length++];
      endsAtEntry &= !(isBlank && (c == '#' || c == '/')); // a comment takes the rest of its line
      isBlank &= c == ' ' || c == '\t';
      if (endsAtEntry) {
        depth += Token.nesting(c);
      }
      boolean endsLine =
          c == '\n' || (c == '\r' && !(has(length) && buffer[position + length] == '\n'));
      if (depth <= 0 && (endsLine || (endsAtEntry && "]}),;".indexOf(c) >= 0))) {
        break;
      }
    }
    return take(length);
  }

  /** Whether what was taken last has no line end after it. */
  boolean isWithinLine() {
    return lastTaken != '\n' && lastTaken != '\r';
  }

  private int lastCut(int length) {
    int start = Math.max(0, length - MAX_PIECE);
    String end =
        new String(buffer, position + start, length - start - 1); // a \r may have its \n next
    for (String cut : CUTS) {
      int at = end.lastIndexOf(cut);
      if (at >= (cut.length() > 1 ? Math.max(0, end.length() - MAX_ENTRY) : 0)) {
        return start + at + cut.length();
      }
    }
    return length;
  }

  private String take(int length) {
    String text = new String(buffer, position, length);
    skip(length, VisibleText.lineEnds(text, 0, length));
    return text;
  }

  void skip(int length, int lineEnds) {
    position += length;
    line += lineEnds;
    lastTaken = length > 0 ? buffer[position - 1] : lastTaken;
  }

  boolean startsWith(CharBuffer text) throws IOException {
    return has(text.length() - 1) && CharBuffer.wrap(buffer, position, text.length()).equals(text);
  }

  /** Whether the text has a character at this distance from the position. Reads more if need be. */
  private boolean has(int ahead) throws IOException {
    while (position + ahead >= limit && !isDrained) {
      if (position > 0) {
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        dropped += position;
        limit -= position;
        position = 0;
      }
      if (buffer.length - limit < READ_SIZE) {
        buffer = Arrays.copyOf(buffer, 2 * buffer.length);
      }
      int count = in.read(buffer, limit, READ_SIZE);
      isDrained = count < 0;
      limit += Math.max(0, count);
    }
    return position + ahead < limit;
  }
}
