package hanoi.io.judge;

import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;

/** Where a judge gets its solutions, so that it need not know who solves. */
@FunctionalInterface
public interface Solving {
  Solution solve(Puzzle puzzle, Purpose purpose);
}
