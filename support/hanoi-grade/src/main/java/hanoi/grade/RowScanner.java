package hanoi.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.io.text.BoundedBytes;
import hanoi.io.text.InputText;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Splits input into rows, and each row into its keys and their values. The input is JSON Lines or
 * one JSON array, and may be gzipped. A value is only delimited here, never parsed, so nothing in a
 * key that is ignored can spoil a row or take memory. It never waits for more than the row.
 */
final class RowScanner {
  private static final int END = -1;

  private final Reader in;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private long line = 1;
  private int last; // the latest byte that was taken
  private boolean hasBegun;
  private boolean isArray;
  private @Nullable BoundedBytes capture;
  private int captured; // the buffer before this has been given to the capture

  RowScanner(InputStream raw) throws IOException {
    PushbackInputStream peeked = new PushbackInputStream(raw, 2);
    byte[] head = peeked.readNBytes(2);
    peeked.unread(head);
    boolean isGzip = Arrays.equals(head, new byte[] {0x1f, (byte) 0x8b});
    in =
        InputText.of(isGzip ? new GZIPInputStream(alwaysAvailable(peeked), buffer.length) : peeked);
  }

  /** On Java 17, gzip looks for a further member only if its source says that bytes are waiting. */
  private static InputStream alwaysAvailable(InputStream source) {
    return new PushbackInputStream(source) {
      @Override
      public int available() {
        return 1;
      }
    };
  }

  /** The next row with the wanted keys, or null at the end. */
  @Nullable Row next(Set<String> wanted) throws IOException {
    skipBetweenRows();
    boolean isFirst = !hasBegun;
    hasBegun = true;
    if (isFirst && peek() == '[') {
      take();
      isArray = true;
      skipSpace();
      if (peek() != '{' && peek() != ']') {
        isArray = false;
        return spoilt(new Row(line), "a row must be one JSON object on one line");
      }
      skipBetweenRows();
    }
    if (peek() == END) {
      return isArray ? spoiltArray() : null;
    }
    Row row = new Row(line);
    if (peek() != '{') {
      return spoilt(row, "a row must be one JSON object" + (isArray ? "" : " on one line"));
    }
    if (!members(row, wanted)) {
      return spoilt(
          row, "the row is not valid JSON: it breaks off, or a quote, colon or comma is missing");
    }
    skipSpace();
    return isArray || endsRow(peek())
        ? row
        : spoilt(row, "more follows the row's object; put each row on its own line");
  }

  private Row spoiltArray() throws IOException {
    isArray = false;
    return spoilt(new Row(line), "the array of rows breaks off");
  }

  /** Passes over the rest of a bad row. */
  private Row spoilt(Row row, String why) throws IOException {
    row.spoil(why);
    capture = null;
    if (isArray) {
      do {
        take();
      } while (peek() != '{' && peek() != END);
    }
    while (!isArray && !endsRow(peek())) {
      take();
    }
    return row;
  }

  private boolean members(Row row, Set<String> wanted) throws IOException {
    take();
    skipSpace();
    while (peek() != '}') {
      BoundedBytes key = new BoundedBytes();
      if (peek() != '"' || !value(key) || !takeMark(':')) {
        return false;
      }
      String name = row.nameOf(key);
      BoundedBytes value = wanted.contains(name) ? new BoundedBytes() : null;
      if (!value(value) || (peek() != '}' && (!takeMark(',') || peek() == '}'))) {
        return false;
      }
      if (value != null) {
        row.put(name, value);
      }
    }
    take();
    return true;
  }

  /** Takes a value and the space after it. False if there is none, or if it breaks off. */
  private boolean value(@Nullable BoundedBytes into) throws IOException {
    capture = into;
    captured = position;
    boolean isEmpty = true;
    boolean inString = false;
    long depth = 0;
    for (int c = peek(); inString || depth > 0 || (c != ',' && c != '}' && c != ':'); c = peek()) {
      if (endsRow(c)) {
        return false;
      }
      take();
      isEmpty = false;
      if (inString && c == '\\' && !endsRow(peek())) {
        take();
      } else if (c == '"') {
        inString = !inString;
      } else if (!inString) {
        depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      }
    }
    flushCapture();
    capture = null;
    return !isEmpty;
  }

  private boolean takeMark(char mark) throws IOException {
    if (peek() != mark) {
      return false;
    }
    take();
    skipSpace();
    return true;
  }

  private boolean endsRow(int c) {
    return c == END || (!isArray && (c == '\n' || c == '\r'));
  }

  private void skipSpace() throws IOException {
    while (!endsRow(peek()) && (peek() == ' ' || (peek() >= '\t' && peek() <= '\r'))) {
      take();
    }
  }

  private void skipBetweenRows() throws IOException {
    for (int c = peek(); c != END; c = peek()) {
      int length = c < 0x80 ? 1 : spaceLength();
      boolean isOfArray = isArray && (c == ',' || c == ']');
      if (length == 0 || (c < 0x80 && c != ' ' && (c < '\t' || c > '\r') && !isOfArray)) {
        return;
      }
      isArray &= c != ']';
      for (int i = 0; i < length; i++) {
        take();
      }
    }
  }

  /** The bytes of the next character if it is a space or a byte-order mark, and otherwise 0. */
  private int spaceLength() throws IOException {
    int length = peek() < 0xe0 ? 2 : 3;
    while (limit - position < length && fill()) {
      // until the whole character is in the buffer
    }
    char c = new String(buffer, position, Math.min(length, limit - position), UTF_8).charAt(0);
    return c == '\ufeff' || c == '\u200b' || Character.isSpaceChar(c) ? length : 0;
  }

  private int peek() throws IOException {
    while (position == limit) {
      if (!fill()) {
        return END;
      }
    }
    return buffer[position] & 0xff;
  }

  private void take() throws IOException {
    int c = peek();
    position += c == END ? 0 : 1;
    line += c == '\r' || (c == '\n' && last != '\r') ? 1 : 0;
    last = c;
  }

  private boolean fill() throws IOException {
    flushCapture();
    System.arraycopy(buffer, position, buffer, 0, limit - position);
    limit -= position;
    position = 0;
    captured = 0;
    char[] chars = new char[buffer.length / 4];
    int count = in.read(chars);
    byte[] bytes = new String(chars, 0, Math.max(0, count)).getBytes(UTF_8);
    System.arraycopy(bytes, 0, buffer, limit, bytes.length);
    limit += bytes.length;
    return count >= 0;
  }

  private void flushCapture() {
    if (capture != null) {
      capture.append(buffer, captured, position - captured);
    }
    captured = position;
  }
}
