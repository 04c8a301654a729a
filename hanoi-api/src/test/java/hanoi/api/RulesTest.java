package hanoi.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class RulesTest {
  @Test
  void areEqualAndNamedByWhatTheyAllow() {
    Rules ring = Rules.builder(3).allow(3, 1).allow(2, 3).allow(1, 2).build();
    assertThat(ring).isEqualTo(Rules.cyclic(3)).hasToString("cyclic");
    assertThat(Rules.builder(3).allow(3, 1).allow(2, 3).allow(1, 2).allow(2, 1).build())
        .hasToString("1-2,2-1,2-3,3-1");
    assertThat(Rules.standard(64).allows(64, 1)).isTrue();
    assertThat(Rules.standard(64).allows(65, 1) || Rules.standard(64).allows(64, 64)).isFalse();
  }

  @Test
  void everyPegMustReachEveryOther() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rules.builder(3).allow(1, 2).allow(2, 1).allow(2, 3).build())
        .withMessage("peg 1 cannot be reached from peg 3");
  }

  @Test
  void belongToAPuzzleAndItsReferee() {
    Puzzle puzzle = Puzzle.tower(2).under(Rules.adjacent(3));
    assertThat(puzzle).isNotEqualTo(Puzzle.tower(2));
    Referee referee = Referee.of(puzzle.startingFrom(Position.parse("2//1")));
    assertThat(referee.allows(3, 1)).isFalse();
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> referee.move(1, 3, 1))
        .returns(IllegalMoveException.Reason.FORBIDDEN_MOVE, IllegalMoveException::reason);
    referee.move(3, 2);
    assertThat(referee.position().toSlashes()).isEqualTo("2/1/");
    assertThatIllegalArgumentException().isThrownBy(() -> puzzle.under(Rules.cyclic(4)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzle.gather(puzzle.start()).under(puzzle.rules()));
  }
}
