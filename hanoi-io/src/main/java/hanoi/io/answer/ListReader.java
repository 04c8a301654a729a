package hanoi.io.answer;

import hanoi.api.Puzzle;
import hanoi.io.text.TextCursor;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds bracketed lists of entries, and reads them one after another without recursion. */
final class ListReader {
  /** Stands for an empty line, which ends a list that has already gone astray. */
  private static final char PARAGRAPH = '^';

  private final TextCursor text;
  private final Lexer lexer;
  private final Puzzle puzzle;
  private char previous = ' ';
  private long previousValue;
  private char symbol = ' ';

  ListReader(TextCursor text, Puzzle puzzle) {
    this.text = text;
    this.puzzle = puzzle;
    lexer = new Lexer(text);
  }

  /** Whether the text starts with a list; it takes nothing. */
  static boolean startsWithList(TextCursor text) throws IOException {
    int openers = 0;
    for (int ahead = 0; ahead < 1000 && openers < 2; ahead++) {
      int c = text.peek(ahead);
      if (c == '[' || c == '(') {
        openers++;
      } else if (c == TextCursor.END || (c > ' ' && c < 0x80)) {
        return false;
      }
    }
    return openers == 2;
  }

  /**
   * Reads the next list, handing over its moves up to any flaw; null if there is no further list.
   */
  @Nullable BracketedList next(Entry.Target target) throws IOException {
    // Round brackets around square ones are an aside, or a call: "the first move ([1, 0, 2])".
    while (previous != '(' || symbol != '(' || (previousValue == '(' && lexer.value() == '[')) {
      if (symbol == Lexer.END) {
        return null;
      }
      advance(symbol == '(' || (symbol == PARAGRAPH && previous == '('));
    }
    BracketedList list = new BracketedList(puzzle, text, target);
    do {
      advance(true);
    } while (list.accept(previous, symbol == PARAGRAPH ? Lexer.NEWLINE : symbol, lexer.value()));
    if (list.isClosed() && follows(',') && follows('(') && follows('n') && follows(',')) {
      list.closedTooEarly();
    }
    return list;
  }

  /** Whether the text ends with the list that was just read. */
  boolean isAtEnd() throws IOException {
    while (previous == ')' && (symbol == PARAGRAPH || symbol == '.')) {
      symbol = ')';
      advance(false);
    }
    return symbol == Lexer.END;
  }

  private boolean follows(char expected) throws IOException {
    advance(false);
    return symbol == expected;
  }

  private void advance(boolean inList) throws IOException {
    previous = symbol == PARAGRAPH ? previous : symbol;
    previousValue = lexer.value();
    symbol = lexer.next();
    for (int lineEnds = 0;
        symbol == Lexer.NEWLINE || (inList && isComment());
        symbol = lexer.next()) {
      if (isComment()) {
        text.skipLine();
        lineEnds = 1;
      } else if (++lineEnds == 2) {
        symbol = PARAGRAPH;
        return;
      }
    }
  }

  private boolean isComment() {
    return symbol == '#' || symbol == '/';
  }
}
