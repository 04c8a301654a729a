package hanoi.check.text;

import com.google.common.base.Ascii;

/**
 * A word, a number or a mark.
 *
 * @param text as it is written; for a number, its digits alone
 * @param start where it starts in {@link Tokens#source}
 * @param end where it ends there
 * @param couldBePeg whether it is a number, a letter, a given name, or a word such as "left"
 */
public record Token(Kind kind, String text, int start, int end, boolean couldBePeg) {
  Token(Kind kind, String text, int start, int end) {
    this(kind, text, start, end, isValue(kind) || (kind.isWord() && PlaceWords.contains(text)));
  }

  private static boolean isValue(Kind kind) {
    return kind == Kind.NUMBER || kind == Kind.LETTER || kind == Kind.NAME;
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  /** Whether it is of a kind, or would be if the user had not made its word the name of a peg. */
  public boolean reads(Kind wanted) {
    return kind == wanted || (kind == Kind.NAME && Kind.of(text, kind) == wanted);
  }

  /** Whether it is one capital letter, other than the word "I". */
  public boolean isCapital() {
    return kind == Kind.LETTER && Ascii.isUpperCase(text.charAt(0)) && !is("I");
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
    return isValue(kind);
  }

  /** Whether one print statement could have written both: two pegs of one type, or equal texts. */
  public boolean isLike(Token other) {
    return (couldBePeg() && other.couldBePeg())
        ? is(Kind.NUMBER) == other.is(Kind.NUMBER)
        : text.equalsIgnoreCase(other.text);
  }
}
