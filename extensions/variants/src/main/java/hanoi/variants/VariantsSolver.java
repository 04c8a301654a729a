package hanoi.variants;

import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * Finds a shortest way between any two positions on three pegs, under any rules. Sapir (2004)
 * solves tower to tower on such graphs; the same argument serves any two positions.
 *
 * <p>On a shortest way the largest disk never returns to a peg, so it goes directly or by the third
 * peg, and at each of its moves the smaller disks form a tower on the peg that it does not touch.
 * So each size needs only the least costs between five {@link Leg stops}. A count or a jump takes
 * O(n) additions of numbers of O(n) bits.
 */
public final class VariantsSolver implements Solver {
  /** Time grows with the square of the disks. At this size a count takes well under a second. */
  private static final int MAX_DISKS = 10_000;

  @Override
  public String name() {
    return "variants";
  }

  @Override
  public String description() {
    return "goes between any two positions on 3 pegs, under any rules";
  }

  @Override
  public boolean supports(Rules rules) {
    return rules.pegs() == 3;
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    if (puzzle.pegs() != 3) {
      return Optional.of("it needs 3 pegs");
    }
    return puzzle.disks() > MAX_DISKS
        ? Optional.of("it takes at most " + MAX_DISKS + " disks")
        : Optional.empty();
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new LegByLeg(puzzle);
  }

  /** It is asked after the solvers for the standard rules, and before {@code search}. */
  @Override
  public int priority(Purpose purpose) {
    return 4;
  }
}
