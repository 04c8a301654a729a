package hanoi.internal.text;

/** Where the tokens of a judge's output end. */
public final class TokenBounds {
  /** A longer token comes in pieces, and a longer run of spaces is a token, so reading ends. */
  public static final int MAX_LENGTH = 1 << 20;

  private TokenBounds() {}

  /** As C's {@code isspace}, which is what judges compare with. */
  public static boolean isSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  public static boolean standsAlone(int c) {
    return c == '[' || c == ']' || c == ',';
  }

  /** Whether a character belongs to the word or number before it. */
  public static boolean continuesWith(int c) {
    return c != TextCursor.END && !isSpace(c) && !standsAlone(c);
  }
}
