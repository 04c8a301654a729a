package hanoi.classic;

import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * Moves a tower on three pegs in the least 2^n - 1 moves, by relabelling.
 *
 * <p>The path of n disks is the path of n - 1 with spare and target swapped, the largest disk, and
 * that path again with source and spare swapped. So a listing is one short run of small disks under
 * a few labellings, with a move of a larger disk between each two. A move takes constant time, a
 * jump O(n), and the state is a bit for each disk.
 */
public final class ClassicSolver implements Solver {
  @Override
  public String name() {
    return "classic";
  }

  @Override
  public String description() {
    return "lists a tower's moves on three pegs";
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    if (puzzle.pegs() != 3 || !puzzle.isTowerToTower()) {
      return Optional.of("it moves only towers on 3 pegs");
    }
    return puzzle.disks() > Position.MAX_DISKS
        ? Optional.of("it takes at most " + Position.MAX_DISKS + " disks")
        : Optional.empty();
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new RelabelledPath(puzzle.start(), puzzle.goal().pegOfLargest());
  }

  /** The narrowest of the listing solvers, so it is asked first. */
  @Override
  public int priority(Purpose purpose) {
    return 30;
  }
}
