package hanoi.show;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.testkit.Oracle;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlayerTest {
  @Test
  void everyHintBringsTheGoalOneNearerUnderAnyRules() {
    Random random = new Random(3);
    for (int pegs = 3; pegs <= 4; pegs++) {
      Puzzle puzzle =
          Puzzle.between(Position.tower(3, 1, pegs), Oracle.scattered(random, 3, pegs))
              .under(Oracle.randomRules(random, pegs));
      String table = Hints.of(puzzle, Pages.CATALOGUE).table();
      for (Position here : Oracle.distances(puzzle.start()).keySet()) {
        int at = 2 * (here.pegOf(1) - 1 + pegs * (here.pegOf(2) - 1 + pegs * (here.pegOf(3) - 1)));
        int distance = Oracle.distances(here, puzzle.rules()).get(puzzle.goal());
        Referee referee = Referee.of(puzzle.startingFrom(here));
        if (!table.startsWith("00", at)) {
          referee.move(table.charAt(at) - '0', table.charAt(at + 1) - '0');
        }
        assertThat(Oracle.distances(referee.position(), puzzle.rules()).get(puzzle.goal()))
            .isEqualTo(Math.max(0, distance - 1));
      }
    }
  }

  @Test
  void hintsEndAtTwoToTheSixteenPositions() {
    assertThat(Hints.of(Puzzle.tower(8, 1, 4, 4), Pages.CATALOGUE).table()).hasSize(2 << 16);
    assertThat(Hints.of(Puzzle.tower(11), Pages.CATALOGUE).table()).isEmpty();
  }
}
