package hanoi.check.text;

/**
 * A word, a number or a mark.
 *
 * @param text as it is written; for a number, its digits alone
 * @param start where it starts in {@link Tokens#source}
 * @param end where it ends there
 */
public record Token(Kind kind, String text, int start, int end) {
  public boolean is(Kind other) {
    return kind == other;
  }

  public boolean is(String mark) {
    return text.equals(mark);
  }

  public boolean isAny(Kind... kinds) {
    return (kind.bit & Kind.bits(kinds)) != 0;
  }

  /** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
  public int nesting() {
    return is(Kind.OPEN) ? 1 : is(Kind.CLOSE) ? -1 : 0;
  }

  /** The same for a character. */
  public static int nesting(char c) {
    return switch (c) {
      case '[', '(', '{' -> 1;
      case ']', ')', '}' -> -1;
      default -> 0;
    };
  }

  /** Whether it is a number, a letter, or a name that the user gave to a peg. */
  public boolean isValue() {
    return kind == Kind.NUMBER || kind == Kind.LETTER || kind == Kind.NAME;
  }

  /** Whether it is a value, or a word for a place such as "left". */
  public boolean couldBePeg() {
    return isValue() || (kind.isWord() && PlaceWords.contains(text));
  }

  /** Whether one statement of a program could have printed both: two values, or the same text. */
  public boolean isLike(Token other) {
    return (couldBePeg() && other.couldBePeg())
        ? is(Kind.NUMBER) == other.is(Kind.NUMBER)
        : text.equalsIgnoreCase(other.text);
  }
}
