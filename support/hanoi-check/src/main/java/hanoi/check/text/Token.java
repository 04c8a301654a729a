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

  /** Whether the parser could take it for a peg. */
  public boolean isValue() {
    return kind == Kind.NUMBER || kind == Kind.LETTER || kind == Kind.NAME;
  }

  /** Whether it could fill a slot of a pattern. */
  public boolean couldVary() {
    return isValue() || (kind.isWord() && PlaceWords.contains(text));
  }

  /** Whether one statement of a program could have printed both: two values, or the same text. */
  public boolean isLike(Token other) {
    return (couldVary() && other.couldVary())
        ? is(Kind.NUMBER) == other.is(Kind.NUMBER)
        : text.equalsIgnoreCase(other.text);
  }
}
