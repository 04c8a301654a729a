package hanoi.grade.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.testkit.Oracle;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  private static final Catalogue CATALOGUE = Catalogue.of(GeneratorTest.class.getClassLoader());

  private record Generated(Position start, Position goal, int shortest) {}

  private static List<Generated> generate(Puzzle model, Fixed fixed, int count, Integer distance) {
    return new Generator(
            model,
            fixed,
            puzzle -> CATALOGUE.solverFor(puzzle, Purpose.MOVES).get().solve(puzzle),
            Generator.random(7))
        .make(count, distance == null ? null : BigInteger.valueOf(distance)).stream()
            .map(
                made ->
                    new Generated(
                        made.puzzle().start(), made.puzzle().goal(), made.shortest().intValue()))
            .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "3, 3, false, NEITHER, 7",
    "7, 3, false, NEITHER, 127",
    "7, 3, true, NEITHER, 300",
    "6, 4, false, NEITHER, 17",
    "5, 4, true, GOAL, 30",
    "5, 4, true, START, 30",
    "6, 3, false, START, 60",
    "6, 3, false, START,",
    "5, 5, false, NEITHER,",
    "7, 3, false, NEITHER, 0"
  })
  void makesDistinctPuzzlesWhoseDistanceASearchConfirms(
      int disks, int pegs, boolean isCyclic, Fixed fixed, Integer distance) throws IOException {
    Puzzle model =
        Puzzle.tower(disks, 1, 2, pegs).under(isCyclic ? Rules.cyclic(pegs) : Rules.standard(pegs));
    List<Generated> made = generate(model, fixed, 8, distance);
    assertThat(made)
        .hasSize(8)
        .doesNotHaveDuplicates()
        .isEqualTo(generate(model, fixed, 8, distance));
    for (Generated each : made) {
      assertThat(Oracle.distances(each.start, model.rules()).get(each.goal))
          .isEqualTo(each.shortest)
          .isEqualTo(distance == null ? each.shortest : distance);
      assertThat(fixed != Fixed.GOAL || each.goal.equals(model.goal())).isTrue();
      assertThat(fixed != Fixed.START || each.start.equals(model.start())).isTrue();
    }
  }

  /** Each count is 1,000 give or take 26, so 120 off would be over four standard deviations. */
  @Test
  void favoursNoPeg() throws IOException {
    List<Generated> made = generate(Puzzle.tower(12), Fixed.NEITHER, 3_000, 100);
    for (int peg = 1; peg <= 3; peg++) {
      for (int disk : new int[] {1, 7, 12}) {
        int at = peg;
        assertThat(made.stream().filter(each -> each.start.pegOf(disk) == at).count())
            .isBetween(880L, 1_120L);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, 7,, only 6",
    "3, 1, 8, the longest takes 7",
    "2, 99, 1, only 24",
    "20, 1, 2000000, takes 1048575"
  })
  void refusesWhatCannotBeMet(int disks, int count, Integer distance, String reason) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> generate(Puzzle.tower(disks), Fixed.NEITHER, count, distance))
        .withMessageContaining(reason);
  }
}
