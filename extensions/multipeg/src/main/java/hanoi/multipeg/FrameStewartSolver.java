package hanoi.multipeg;

import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * Moves a tower on four or more pegs by the Frame-Stewart algorithm: park the smaller disks using
 * all pegs, move the rest using one peg fewer, and put the parked ones back on top.
 *
 * <p>It is the shortest way on four pegs (Bousch, 2014), and is presumed to be on more. The count
 * has a closed form, so it takes O(sqrt n) time at most; a jump takes O(n).
 */
public final class FrameStewartSolver implements Solver {
  @Override
  public String name() {
    return "multipeg";
  }

  @Override
  public String description() {
    return "moves a tower on 4 to 64 pegs, by Frame-Stewart";
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    return puzzle.pegs() >= 4 && puzzle.isTowerToTower()
        ? Optional.empty()
        : Optional.of("it moves only towers on 4 or more pegs");
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new FrameStewartPath(puzzle.start(), puzzle.goal().pegOfLargest());
  }

  /** It is asked before {@code search}, since a formula is faster. */
  @Override
  public int priority(Purpose purpose) {
    return 5;
  }
}
