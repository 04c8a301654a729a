package hanoi.check.reading;

import hanoi.check.notation.Line;

/**
 * A line that keeps a reading from being trusted.
 *
 * @param why what a message says after quoting the line
 */
public record Doubt(Line line, String why) {
  public static final String MAY_HIDE_MOVE = "may hold a move that cannot be read";
  static final String MAY_BE_NO_MOVE = "looks like a move, but may be none";
}
