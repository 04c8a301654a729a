package hanoi.gather;

import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * Finds a shortest path between any two positions on three pegs.
 *
 * <p>To gather disks on a peg ({@link Gathering}), go from the largest down: disk d, if it is off
 * the target, costs 2^(d-1) moves and makes the third peg the target of the rest. Between two
 * positions ({@link Route}), the largest disk that differs moves once or twice, and the smaller
 * ones gather out of its way before each move. A count or a jump takes O(n) time and memory, and a
 * move constant time.
 */
public final class GatherSolver implements Solver {
  @Override
  public String name() {
    return "gather";
  }

  @Override
  public String description() {
    return "goes from any position to any other on three pegs";
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    if (puzzle.pegs() != 3) {
      return Optional.of("it needs 3 pegs");
    }
    return puzzle.disks() > Position.MAX_DISKS
        ? Optional.of("it takes at most " + Position.MAX_DISKS + " disks")
        : Optional.empty();
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new Route(puzzle.start(), puzzle.goal());
  }

  /** It is asked after {@code classic}, so it gets the puzzles that are not towers. */
  @Override
  public int priority(Purpose purpose) {
    return 20;
  }
}
