package hanoi.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hanoi.api.IllegalMoveException.Reason;
import hanoi.testkit.Oracle;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
  @ParameterizedTest
  @CsvSource({
    "9, 0, 0, NO_SUCH_PEG",
    "2, 1, 4, NO_SUCH_PEG",
    "9, 2, 2, NO_SUCH_DISK",
    "0, 1, 2, NO_SUCH_DISK",
    "1, 2, 2, SAME_PEG",
    "1, 2, 3, EMPTY_PEG",
    "3, 1, 3, NOT_ON_TOP",
    "2, 1, 3, LARGER_ON_SMALLER"
  })
  void givesTheFirstBrokenRuleAndChangesNothing(int disk, int from, int to, Reason reason) {
    Position position = Position.of(new int[] {3, 2}, new int[0], new int[] {1});
    Referee referee = Referee.of(Puzzle.gather(position));
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> referee.move(disk, from, to))
        .satisfies(e -> assertThat(e.reason()).isEqualTo(reason));
    assertThat(referee.position()).isEqualTo(position);
    assertThat(referee.moves()).isZero();
  }

  @Test
  void agreesWithTheOracleOnARandomWalk() {
    Random random = new Random(2);
    Position position = Oracle.scattered(random, 6, 4);
    Referee referee = Referee.of(Puzzle.gather(position));
    for (int i = 0; i < 2_000; i++) {
      int from = 1 + random.nextInt(4);
      int to = random.nextInt(6);
      Move move = new Move(referee.top(from), from, to);
      assertThat(referee.allows(from, to)).isEqualTo(Oracle.legalMoves(position).contains(move));
      if (referee.allows(from, to)) {
        referee.move(from, to);
        position = Oracle.after(position, move);
      }
      assertThat(referee.position()).isEqualTo(position);
    }
  }
}
