package hanoi.internal;

import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * The one gate between a puzzle and a solver. A solver that knows nothing of rules would take a
 * puzzle under other rules for a standard one, so it is never shown such a puzzle.
 */
public final class Admission {
  private Admission() {}

  /** Why the solver will not get the puzzle, or empty if it takes it. */
  public static Optional<String> refusal(Solver solver, Puzzle puzzle) {
    Rules rules = puzzle.rules();
    if (!rules.isStandard() && !solver.supports(rules)) {
      return Optional.of("it does not support these rules");
    }
    return solver.refusal(puzzle);
  }
}
