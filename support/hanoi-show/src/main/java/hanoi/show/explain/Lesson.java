package hanoi.show.explain;

import hanoi.api.Catalogue;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.io.puzzle.PegNames;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The sentences that teach the recursion for a tower: its steps, why no solution is shorter, and
 * the recurrence for the count.
 */
final class Lesson {
  private Lesson() {}

  /**
   * Empty unless a tower moves, its rules have a known recursion, and the solution follows that.
   */
  static Optional<String> of(
      Puzzle puzzle, Solution solution, Catalogue catalogue, PegNames names) {
    if (!puzzle.isTowerToTower() || puzzle.start().equals(puzzle.goal())) {
      return Optional.empty();
    }
    BigInteger count = solution.count().toBigInteger();
    Optional<String> text =
        puzzle.pegs() == 3
            ? new ThreePegLesson(puzzle, names).forCount(count)
            : new ManyPegLesson(puzzle, catalogue, names).forSolution(solution);
    if (count.bitLength() < Long.SIZE) {
      return text;
    }
    String overflow =
        puzzle.pegs() == 3 && puzzle.rules().isStandard()
            ? "From 64 disks on, the count no longer fits a signed 64-bit integer.\n"
            : "This count no longer fits a signed 64-bit integer.\n";
    return text.map(lesson -> lesson + overflow);
  }
}
