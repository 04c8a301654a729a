package hanoi.io.answer;

import hanoi.io.text.TextCursor;
import java.io.IOException;

/**
 * Reduces text to one-character symbols, on which the grammar is written. Spaces, quotes and the
 * marks of bold and code give none. Words become the letters of {@link Vocabulary}; the rest are:
 *
 * <pre>
 * n  a number            &gt;  an arrow          ( )  any bracket    ,  comma, semicolon or bar
 * l  a lone letter       -  a dash or bullet  ~  an ellipsis      .  full stop or exclamation mark
 * `  a code fence        /  two slashes       : # =  themselves   ?  anything else
 * </pre>
 */
final class Lexer {
  static final char END = '$';
  static final char NEWLINE = '\n';

  private static final char NOTHING = ' ';

  /** The symbols of the ASCII marks that stand alone, which are most of a long list; else 0. */
  private static final char[] SINGLE = new char[128];

  static {
    String marks = " *_\"'$,;|([)]:#!>+";
    String means = "      ,,,(()):#.--";
    for (int i = 0; i < marks.length(); i++) {
      SINGLE[marks.charAt(i)] = means.charAt(i);
    }
  }

  private final TextCursor text;
  private long value;

  Lexer(TextCursor text) {
    this.text = text;
  }

  /**
   * Of the latest symbol: a number, saturated; a letter's place in the alphabet; a bracket itself.
   */
  long value() {
    return value;
  }

  char next() throws IOException {
    char symbol = NOTHING;
    while (symbol == NOTHING) {
      int c = text.peek();
      if (c >= ' ' && c < SINGLE.length && SINGLE[c] != 0) {
        text.skip(1, 0);
        symbol = SINGLE[c];
        value = c;
      } else {
        symbol = TextCursor.isDigit(c) ? number() : isLetter(c) ? word() : mark(text.next());
      }
    }
    return symbol;
  }

  private char number() throws IOException {
    value = text.digits();
    while (TextCursor.isDigit(text.peek())) {
      text.digits();
      value = Long.MAX_VALUE;
    }
    // A fraction or a range must not pass for numbering, or for a move and a remark.
    int after = text.peek();
    if ((after == '.' || after == '-') && TextCursor.isDigit(text.peek(1))) {
      text.next();
      return '?';
    }
    return 'n';
  }

  private char word() throws IOException {
    long key = 0;
    int length = 0;
    for (int c = text.peek();
        isLetter(c) || (c == '\'' && isLetter(text.peek(1)));
        c = text.peek()) {
      key = Vocabulary.extend(key, c);
      length++;
      text.skip(1, 0);
    }
    if (length == 1) {
      value = key;
      return 'l';
    }
    return Vocabulary.symbol(key, length);
  }

  private char mark(int c) throws IOException {
    return switch (c) {
      case TextCursor.END -> END;
      case '\n' -> NEWLINE;
      case '\\' -> latex();
      case ' ', '‘', '“', '”' -> NOTHING;
      case '’' -> isLetter(text.peek()) ? 'w' : NOTHING;
      case '，' -> ',';
      case '-', '=', '–', '—' -> dashOrArrow(c);
      case '→', '⟶', '⇒', '⟹', '➔', '➜', '➝', '➞', '➡' -> '>';
      case '•', '◦', '·' -> '-';
      case '.' -> skipAll('.') > 0 ? '~' : '.';
      case '…' -> '~';
      case '/' -> skipAll('/') > 0 ? '/' : '?';
      case '`' -> skipAll('`') > 1 ? '`' : NOTHING;
      default -> Character.isLetter(c) ? 'w' : '?';
    };
  }

  /** The brackets around a formula are not those of a list. */
  private char latex() throws IOException {
    if ("[]()".indexOf(text.peek()) >= 0) {
      text.skip(1, 0);
    }
    return NOTHING;
  }

  private char dashOrArrow(int c) throws IOException {
    if (c == '-' && TextCursor.isDigit(text.peek())) {
      char symbol = number();
      value = -value;
      return symbol;
    }
    skipAll(c == '=' ? '=' : '-');
    if (skipAll('>') > 0) {
      return '>';
    }
    return c == '=' ? '=' : '-';
  }

  private long skipAll(char c) throws IOException {
    long count = 0;
    for (; text.peek() == c; count++) {
      text.skip(1, 0);
    }
    return count;
  }

  private static boolean isLetter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }
}
