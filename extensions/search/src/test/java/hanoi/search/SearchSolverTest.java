package hanoi.search;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solver;
import hanoi.testkit.Oracle;
import hanoi.testkit.SolverContract;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SearchSolverTest extends SolverContract {
  private final Solver solver = new SearchSolver();

  @Override
  protected Solver solver() {
    return solver;
  }

  @Override
  protected int maxDisks() {
    return 6;
  }

  private long movesPlayed(Puzzle puzzle) {
    Referee referee = new Referee(puzzle.start());
    solver.solve(puzzle).play(referee);
    assertThat(referee.position()).isEqualTo(puzzle.goal());
    return referee.moves();
  }

  @Test
  void findsEveryDistanceToARandomGoalUpToSixtyFourPegs() {
    Random random = new Random(4);
    for (int[] size : new int[][] {{5, 4}, {4, 7}, {1, 64}, {2, 33}}) {
      Position goal = Oracle.scattered(random, size[0], size[1]);
      Oracle.distances(goal)
          .forEach(
              (start, least) ->
                  assertThat(movesPlayed(Puzzle.between(start, goal))).isEqualTo((long) least));
    }
  }

  /** Ten disks fill a kept table and eleven stop early. The counts are from OEIS A007664. */
  @Test
  void isExactOnBothSidesOfTheSizeThatIsKept() {
    assertThat(movesPlayed(Puzzle.tower(10, 1, 4, 4))).isEqualTo(49);
    assertThat(movesPlayed(Puzzle.tower(11, 1, 4, 4))).isEqualTo(65);
    assertThat(movesPlayed(Puzzle.tower(11, 2, 2, 4))).isZero();
  }

  @Test
  void takesUpToTwoToTheTwentyEightPositions() {
    assertThat(solver.refusal(Puzzle.tower(14, 1, 4, 4))).isEmpty();
    assertThat(solver.refusal(Puzzle.tower(15, 1, 4, 4))).isPresent();
    assertThat(solver.refusal(Puzzle.tower(17))).isEmpty();
    assertThat(solver.refusal(Puzzle.tower(18))).isPresent();
  }
}
