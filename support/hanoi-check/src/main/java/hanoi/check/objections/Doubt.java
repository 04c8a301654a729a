package hanoi.check.objections;

import hanoi.check.notation.Line;
import hanoi.check.notation.LineRange;

/**
 * What an objection has found.
 *
 * @param line the line that causes the doubt
 * @param message the cause, with the line's number and its text
 * @param isAtMove whether the line stands where the answer's next move should. The moves before it
 *     are then still replayed and counted.
 */
public record Doubt(Line line, String message, boolean isAtMove) {
  /** As in "'3 ?' cannot be read as a move". The report adds the move's and the line's number. */
  public static Doubt atMove(Line line, String problem) {
    return new Doubt(line, line.text().quoted() + " " + problem, true);
  }

  /** As in "line 9, 'A C 2', has values that the reading does not use". */
  public static Doubt about(Line line, String problem) {
    return new Doubt(line, line.quoted() + ", " + problem, false);
  }

  /** As in "lines 1 to 7 solve it, but line 12 gives other moves: 'C to A'". */
  public static Doubt despite(LineRange solution, Line line, String problem) {
    return new Doubt(
        line,
        solution.solveIt()
            + ", but line "
            + line.number()
            + " "
            + problem
            + ": "
            + line.text().quoted(),
        false);
  }
}
