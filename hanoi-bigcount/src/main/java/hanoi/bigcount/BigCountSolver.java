package hanoi.bigcount;

import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Counts the least 2^n - 1 moves of a tower on three pegs, for up to a billion disks.
 *
 * <p>The digits come from repeated squaring in a decimal base, so nothing is converted from binary:
 * O(n log n) time and O(n) memory. A remainder takes O(log n). The moves come from the textbook
 * recursion on an explicit stack, four bytes for each disk, which a jump builds in O(n).
 */
public final class BigCountSolver implements Solver {
  /** The largest disk moves once and the rest twice, so T(n) = 2 T(n - 1) + 1, which is 2^n - 1. */
  static BigInteger leastMoves(int disks) {
    return BigInteger.ONE.shiftLeft(disks).subtract(BigInteger.ONE);
  }

  @Override
  public String name() {
    return "bigcount";
  }

  @Override
  public String description() {
    return "counts a tower's moves on three pegs, for up to a billion disks";
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    return puzzle.pegs() == 3 && puzzle.isTowerToTower()
        ? Optional.empty()
        : Optional.of("it moves only towers on 3 pegs");
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new StackedRecursion(puzzle.start(), puzzle.goal().pegOfLargest());
  }

  /**
   * It is asked first for a count. For moves, it comes after {@code classic} and {@code gather}.
   */
  @Override
  public int priority(Purpose purpose) {
    return purpose == Purpose.COUNT ? 40 : 10;
  }
}
