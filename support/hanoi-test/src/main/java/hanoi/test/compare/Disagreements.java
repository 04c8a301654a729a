package hanoi.test.compare;

import hanoi.api.Optimality;
import hanoi.io.text.MessageText;
import hanoi.test.compare.Row.Result;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;

/** Holds the solvers' counts against each other. A count below a proven count contradicts it. */
final class Disagreements {
  private Disagreements() {}

  /**
   * Marks the rows whose counts are contradicted, and returns whether there are any. The row at
   * fault becomes wrong. If it is unclear which that is, both rows only get a message.
   */
  static boolean mark(List<Row> rows) {
    boolean found = false;
    // Pairs with a row that is clearly wrong go first, so that such a row contradicts no other.
    for (boolean onlyIfClear : new boolean[] {true, false}) {
      for (Row proven : rows) {
        for (Row lower : rows) {
          if (contradicts(lower, proven)) {
            found = true;
            if (!blameOne(lower, proven) && !onlyIfClear) {
              proven.mark(proven.result, "its proven count is above that of " + lower.solver);
              lower.mark(lower.result, "its count is below the proven count of " + proven.solver);
            }
          }
        }
      }
    }
    return found;
  }

  private static boolean contradicts(Row lower, Row proven) {
    return isStanding(lower)
        && isStanding(proven)
        && proven.optimality == Optimality.PROVEN
        && countOf(lower).compareTo(countOf(proven)) < 0;
  }

  /**
   * Marks one of two rows as wrong, if it is clear which. Verified moves beat any claim. Failing
   * that, the count of a built-in solver beats the count of a plug-in.
   */
  private static boolean blameOne(Row lower, Row proven) {
    if (lower.result == Result.VERIFIED) {
      proven.mark(
          Result.WRONG,
          "it calls its count proven, but %s reaches the goal in %s"
              .formatted(lower.solver, MessageText.counted(countOf(lower).longValue(), "move")));
    } else if (proven.isBuiltIn && !lower.isBuiltIn) {
      lower.mark(Result.WRONG, "its count is below the proven count of " + proven.solver);
    } else if (lower.isBuiltIn && !proven.isBuiltIn) {
      proven.mark(Result.WRONG, "its proven count is above the count of " + lower.solver);
    } else {
      return false;
    }
    return true;
  }

  private static boolean isStanding(Row row) {
    return row.count != null && row.result != Result.WRONG;
  }

  private static BigInteger countOf(Row row) {
    return Objects.requireNonNull(row.count);
  }
}
