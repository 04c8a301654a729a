package hanoi.internal;

import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * Decides whether a solver gets a puzzle. A solver that never looks at the rules would solve every
 * puzzle as if they were standard. So it is shown other rules only if it says that it supports
 * them.
 */
public final class Admission {
  private Admission() {}

  /** Returns the reason why the solver does not take the puzzle, or empty if it does. */
  public static Optional<String> refusal(Solver solver, Puzzle puzzle) {
    Rules rules = puzzle.rules();
    if (!rules.isStandard() && !solver.supports(rules)) {
      return Optional.of("it does not support these rules");
    }
    return solver.refusal(puzzle);
  }
}
