package hanoi.gather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hanoi.api.Count;
import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.testkit.Oracle;
import hanoi.testkit.SolverContract;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatherSolverTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new GatherSolver();
  }

  private static Set<Position> everyPosition(int disks) {
    return Oracle.distances(Position.tower(disks, 1, 3)).keySet();
  }

  private void assertSolvesIn(int moves, Puzzle puzzle) {
    Solution solution = solver().solve(puzzle);
    Referee referee = Referee.of(puzzle);
    solution.play(referee);
    assertEquals(puzzle.goal(), referee.position());
    assertEquals(moves, referee.moves(), puzzle::toString);
    assertEquals(Count.of(moves), solution.count(), puzzle::toString);
  }

  @Test
  void gathersEveryPositionOfUpToSevenDisksAsASearchDoes() {
    for (int disks = 0; disks <= 7; disks++) {
      int size = disks;
      List<Map<Position, Integer>> toPeg =
          IntStream.rangeClosed(1, 3)
              .mapToObj(peg -> Oracle.distances(Position.tower(size, peg, 3)))
              .toList();
      for (Position start : everyPosition(disks)) {
        for (int peg = 1; peg <= 3; peg++) {
          assertSolvesIn(toPeg.get(peg - 1).get(start), Puzzle.gather(start, peg));
        }
        int nearest = toPeg.stream().mapToInt(map -> map.get(start)).min().orElseThrow();
        assertSolvesIn(nearest, Puzzle.gather(start));
      }
    }
  }

  /** The sums over all unordered pairs are OEIS A290004. */
  @ParameterizedTest
  @CsvSource({"1, 3", "2, 72", "3, 1419", "4, 26580", "5, 487839"})
  void joinsEveryPairAsASearchDoes(int disks, long sum) {
    long total = 0;
    for (Position start : everyPosition(disks)) {
      for (Map.Entry<Position, Integer> goal : Oracle.distances(start).entrySet()) {
        Puzzle puzzle = Puzzle.between(start, goal.getKey());
        assertSolvesIn(goal.getValue(), puzzle);
        total += solver().solve(puzzle).count().toLong().orElseThrow();
      }
    }
    assertThat(total).isEqualTo(2 * sum);
  }

  @Test
  void aJumpStaysOnThePathEvenWhereTwoPathsTie() {
    for (Position start : everyPosition(4)) {
      for (Position goal : everyPosition(4)) {
        Solution solution = solver().solve(Puzzle.between(start, goal));
        List<Move> whole = Oracle.movesOf(solution::play);
        for (int skip = 0; skip <= whole.size(); skip++) {
          BigInteger offset = BigInteger.valueOf(skip);
          assertEquals(
              whole.subList(skip, whole.size()),
              Oracle.movesOf(sink -> solution.play(offset, sink)));
        }
      }
    }
  }

  @Test
  void movesTheLargestDiskTwiceWhenThatIsShorter() {
    Position start = Position.of(new int[] {3}, new int[0], new int[] {2, 1});
    Position goal = Position.of(new int[] {2, 1}, new int[0], new int[] {3});
    assertThat(Oracle.movesOf(solver().solve(Puzzle.between(start, goal))::play))
        .hasSize(5)
        .startsWith(new Move(3, 1, 2))
        .endsWith(new Move(3, 2, 3));
  }

  @Test
  void playsTheEndOfAHundredThousandDisksWithoutDeepRecursion() {
    Random random = new Random(2270);
    Position goal = Oracle.scattered(random, 100_000, 3);
    Solution solution = solver().solve(Puzzle.between(Oracle.scattered(random, 100_000, 3), goal));
    BigInteger nearEnd = solution.count().toBigInteger().subtract(BigInteger.valueOf(50_000));
    Referee referee = Referee.of(Puzzle.gather(solution.positionAfter(nearEnd)));
    solution.play(nearEnd, referee);
    assertThat(referee.moves()).isEqualTo(50_000);
    assertThat(referee.position()).isEqualTo(goal);
  }
}
