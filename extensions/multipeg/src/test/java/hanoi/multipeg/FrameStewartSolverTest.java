package hanoi.multipeg;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.testkit.SolverContract;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameStewartSolverTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new FrameStewartSolver();
  }

  private Solution tower(int disks, int pegs) {
    return solver().solve(Puzzle.tower(disks, 1, pegs, pegs));
  }

  private int[] counts(int pegs) {
    return IntStream.rangeClosed(1, 16)
        .map(disks -> tower(disks, pegs).count().toBigInteger().intValueExact())
        .toArray();
  }

  /** OEIS A007664, A007665 and A182058. */
  @Test
  void matchesThePublishedSequences() {
    assertThat(counts(4))
        .containsExactly(1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161);
    assertThat(counts(5))
        .containsExactly(1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79);
    assertThat(counts(6))
        .containsExactly(1, 3, 5, 7, 9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 57);
  }

  @Test
  void countsAndPlaysWhatTheRecurrenceGivesOnEveryNumberOfPegs() {
    int most = 120;
    double[] fewer = IntStream.rangeClosed(0, most).mapToDouble(n -> Math.pow(2, n) - 1).toArray();
    for (int pegs = 4; pegs <= Position.MAX_PEGS; pegs++) {
      double[] least = fewer.clone();
      for (int disks = 0; disks <= most; disks++) {
        for (int parked = 1; parked < disks; parked++) {
          least[disks] = Math.min(least[disks], 2 * least[parked] + fewer[disks - parked]);
        }
        Solution solution = tower(disks, pegs);
        Referee referee = Referee.of(Puzzle.gather(solution.start()));
        solution.play(referee);
        assertThat(referee.position()).isEqualTo(Position.tower(disks, pegs, pegs));
        assertThat(referee.moves()).isEqualTo((long) least[disks]);
        assertThat(solution.count().toLong()).hasValue((long) least[disks]);
      }
      fewer = least;
    }
  }

  @Test
  void aBillionDisksCostTheSumOfTheirLevels() {
    for (int pegs : new int[] {5, 9, 30, 64}) {
      BigInteger sum = BigInteger.ZERO;
      long left = Position.MAX_TOWER_DISKS;
      for (long level = 0, size = 1; left > 0; level++, size = size * (pegs - 3 + level) / level) {
        sum = sum.add(BigInteger.valueOf(Math.min(size, left)).shiftLeft((int) level));
        left -= size;
      }
      assertThat(tower(Position.MAX_TOWER_DISKS, pegs).count().toBigInteger()).isEqualTo(sum);
    }
  }

  @Test
  void isOnlyPresumedBeyondFourPegsUnlessEachDiskHasAPeg() {
    assertThat(tower(50, 4).optimality()).isEqualTo(Optimality.PROVEN);
    assertThat(tower(4, 5).optimality()).isEqualTo(Optimality.PROVEN);
    assertThat(tower(5, 5).optimality()).isEqualTo(Optimality.PRESUMED);
  }

  @Test
  void jumpsIntoAHundredThousandDisks() {
    Solution solution = tower(100_000, 4);
    BigInteger skip = solution.count().toBigInteger().divide(BigInteger.valueOf(7));
    BigInteger limit = ONE.shiftLeft(12);
    Referee referee = Referee.of(Puzzle.gather(solution.positionAfter(skip)));
    solution.play(skip, limit, referee);
    assertThat(referee.position()).isEqualTo(solution.positionAfter(skip.add(limit)));
  }
}
