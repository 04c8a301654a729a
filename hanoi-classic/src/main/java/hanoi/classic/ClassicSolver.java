package hanoi.classic;

import hanoi.api.MoveSink;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * Moves a tower on three pegs in the least 2^n - 1 moves, by the textbook recursion. A move takes
 * constant time on average, and a jump O(n).
 */
public final class ClassicSolver implements Solver {
  /** The smaller disks get out of the way, the largest moves, and they come back on top of it. */
  static void moveTower(int disks, int from, int to, MoveSink sink) {
    if (disks == 0) {
      return;
    }
    int spare = 6 - from - to; // the pegs are 1, 2 and 3
    moveTower(disks - 1, from, spare, sink);
    sink.move(disks, from, to);
    moveTower(disks - 1, spare, to, sink);
  }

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
    return new TowerPath(puzzle.start(), puzzle.goal().pegOfLargest());
  }

  /**
   * Of the solvers that list moves, this one takes the fewest kinds of puzzle, so it is asked
   * first.
   */
  @Override
  public int priority(Purpose purpose) {
    return 30;
  }
}
