package hanoi.io.picture;

/**
 * The room that a picture has.
 *
 * @param isTerminal whether the cursor can be moved
 * @param hasColour whether colours may be used
 */
public record Screen(int columns, int rows, boolean isTerminal, boolean hasColour) {
  private static final int MAX_COLUMNS = 120;
  private static final int MAX_ROWS = 40;

  /** A file or a pipe. */
  public static final Screen PLAIN = new Screen(MAX_COLUMNS, MAX_ROWS, false, false);

  /**
   * A terminal of this size. Its last row and column stay free, so that nothing scrolls or wraps.
   */
  public static Screen terminal(int columns, int rows, boolean hasColour) {
    return new Screen(
        Math.min(MAX_COLUMNS, columns - 1), Math.min(MAX_ROWS, rows - 1), true, hasColour);
  }

  /** Returns the room that is left below this many lines of text. */
  public Screen less(int lines) {
    return new Screen(columns, rows - lines, isTerminal, hasColour);
  }
}
