package hanoi.check;

import static hanoi.check.Answers.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Move;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** Which figures a report has where they take a search. */
class SearchLimitsTest {
  private static Position onFourPegs(int disks, IntUnaryOperator pegOfDisk) {
    Position.Builder position = Position.builder(disks, 4);
    for (int disk = disks; disk > 0; disk--) {
      position.put(disk, pegOfDisk.applyAsInt(disk));
    }
    return position.build();
  }

  @Test
  void aFailingAnswerToAHardPuzzleTakesNoSearch() {
    Puzzle hard =
        Puzzle.between(
            onFourPegs(21, disk -> 1 + disk % 4), onFourPegs(21, disk -> 1 + disk / 2 % 4));
    Checker checker = Checker.of(hard, CATALOGUE);
    assertThat(checker.check("I give up.").verdict()).isEqualTo(Verdict.UNREADABLE);
    Report oneMove = checker.check("2 1");
    assertThat(oneMove.verdict()).isEqualTo(Verdict.UNFINISHED);
    assertThat(oneMove.shortest()).isEmpty();
  }

  @Test
  void anAnswerThatReachesTheGoalGetsTheSearchHoweverLargeThePuzzle() {
    // Disk 17 can move only after disks 1 to 6 have left peg 2.
    Puzzle large =
        Puzzle.between(
            onFourPegs(17, disk -> disk == 17 ? 1 : disk <= 6 ? 2 : 3),
            onFourPegs(17, disk -> disk == 17 || disk <= 6 ? 2 : 3));
    Solution solution = CATALOGUE.shortest(large, Optimality.PROVEN).orElseThrow();
    Checker checker = Checker.of(large, CATALOGUE);
    Report right = checker.check(solution);
    assertThat(right.verdict()).isEqualTo(Verdict.OPTIMAL);
    assertThat(right.shortest()).contains(BigInteger.valueOf(right.legalMoves()));
    assertThat(checker.check("").shortest()).as("whatever was checked before").isEmpty();
  }

  @Test
  void aNearGoalIsFoundInALargePuzzle() {
    Puzzle puzzle =
        Puzzle.between(
            onFourPegs(22, disk -> disk == 22 ? 1 : disk == 1 ? 4 : 2),
            onFourPegs(22, disk -> disk == 22 ? 4 : 2));
    Report report = Checker.of(puzzle, CATALOGUE).check("4 2");
    assertThat(report.shortest()).contains(BigInteger.TWO);
    assertThat(report.remaining()).contains(BigInteger.ONE);
    assertThat(report.nextMove()).contains(new Move(22, 1, 4));
  }

  @Test
  void fourPegsHaveTheSameLimitUnderAnyRules() {
    for (Rules rules : List.of(Rules.cyclic(4), Rules.adjacent(4))) {
      Report report = Checker.of(Puzzle.tower(11, 1, 4, 4).under(rules), CATALOGUE).check("1 2");
      // The only legal first move is on every shortest path.
      assertThat(report.remaining())
          .contains(report.shortest().orElseThrow().subtract(BigInteger.ONE));
      assertThat(report.nextMove()).isPresent();
    }
  }
}
