package hanoi.internal.text;

/** Defines where a token of a judge's output ends. */
public final class TokenBounds {
  /**
   * A longer token is split into pieces, and a longer run of spaces counts as a token. So reading a
   * token ends even if the output never does.
   */
  public static final int MAX_LENGTH = 1 << 20;

  private TokenBounds() {}

  /** The same characters as C's {@code isspace}, which is what online judges use. */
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
