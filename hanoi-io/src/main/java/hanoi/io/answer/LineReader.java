package hanoi.io.answer;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.io.answer.Shape.Kind;
import hanoi.io.answer.Shape.Slots;
import hanoi.io.text.TextCursor;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one line at a time. A list's lines are alike, so it parses only when the symbols change.
 */
final class LineReader {
  /** Memory stays flat on an endless line; thousands of moves still fit on one. */
  private static final int MAX_SYMBOLS = 1 << 16;

  /** Prose repeats a few shapes, and parsing is far slower than looking one up. */
  private static final int MAX_KNOWN_SHAPES = 256;

  private final Map<String, Shape> known = new HashMap<>();
  private final TextCursor text;
  private final Lexer lexer;
  private byte[] symbols = new byte[32];
  private long[] values = new long[32]; // of each symbol that has one
  private byte[] parsed = {(byte) Lexer.END}; // the symbols that gave the shape
  private Shape shape = Shape.of(Kind.END);
  private @Nullable Header header;
  private long line;
  private boolean isMidLine; // an overlong line is skipped only on demand, since it may never end

  LineReader(TextCursor text) {
    this.text = text;
    lexer = new Lexer(text);
  }

  Shape next() throws IOException {
    if (isMidLine) {
      text.skipLine();
      isMidLine = false;
    }
    line = text.line();
    int length = 0;
    char symbol = lexer.next();
    if (symbol == Lexer.END) {
      return Shape.of(Kind.END);
    }
    for (; symbol != Lexer.NEWLINE && symbol != Lexer.END; symbol = lexer.next()) {
      if (length == MAX_SYMBOLS) {
        isMidLine = true;
        return Shape.of(Kind.NUMERIC_TEXT);
      }
      if (length == symbols.length) {
        symbols = Arrays.copyOf(symbols, 2 * length);
        values = Arrays.copyOf(values, 2 * length);
      }
      values[length] = lexer.value();
      symbols[length++] = (byte) symbol;
    }
    if (!Arrays.equals(symbols, 0, length, parsed, 0, parsed.length)) {
      parsed = Arrays.copyOf(symbols, length);
      shape = parse(new String(parsed, US_ASCII));
    }
    return shape;
  }

  private Shape parse(String line) {
    Shape row = header == null ? null : header.row(line);
    if (row != null) {
      return row;
    }
    Header found = Header.of(line);
    if (found != null) {
      header = found;
      return Shape.of(Kind.HEADER);
    }
    if (known.size() == MAX_KNOWN_SHAPES) {
      known.clear();
    }
    Shape free = known.computeIfAbsent(line, Grammar::parse);
    boolean isBare = free.notation().equals("pairs") && line.indexOf('>') < 0;
    if (header != null && (isBare || (free.kind() == Kind.NUMERIC_TEXT && header.spans(line)))) {
      return Shape.of(Kind.DAMAGED); // a row with a cell missing or spoilt
    }
    if (free.kind() == Kind.TEXT || free.kind() == Kind.NUMERIC_TEXT) {
      header = null;
    }
    return free;
  }

  boolean isUnderHeader() {
    return header != null;
  }

  /** The number of the latest line. */
  long line() {
    return line;
  }

  /** The number on a line that holds nothing else. */
  long count() {
    return values[0];
  }

  Flaw asBrokenEntry() {
    return Flaw.brokenEntry(line, text.recentText());
  }

  /** Hands over the moves of the latest line. */
  void emit(Entry.Target target) {
    for (int i = 0; i < shape.moves().size(); i++) {
      Slots slots = shape.moves().get(i);
      long entry = Entry.of(peg(slots.from()), peg(slots.to()));
      if (slots.disk() >= 0) {
        entry = Entry.withDisk(entry, values[slots.disk()], slots.diskLeads());
      }
      target.add(entry, line);
    }
  }

  private int peg(int slot) {
    return Entry.peg((char) symbols[slot], values[slot]);
  }
}
