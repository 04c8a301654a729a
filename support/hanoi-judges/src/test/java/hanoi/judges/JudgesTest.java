package hanoi.judges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hanoi.api.BadInputException;
import hanoi.api.Provided;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a / is a line end. */
class JudgesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          programmers-12946 | [[1,2],[1,3],[2,1]]       | move 3: expected [2,3], found [2,1]
          programmers-12946 | [[1,2], [1, 3]]           | move 3: expected [2,3], found the end of the list
          programmers-12946 | [[1,2],[1,3],[2,3],[1,2]] | move 4: expected the end of the list, found [1,2]
          programmers-12946 | [[1,2],[1 3],[2,3]]       | move 2: expected [1,3], found [1 3]
          programmers-12946 | [[1,2][1,3],[2,3]]        | move 2: expected [1,3], found '[' with no comma before it
          programmers-12946 | null                      | line 1: expected a list of moves, found 'null'
          boj-1914          | 3/1 2/1 3/2 1             | line 4, move 3: expected '2 3', found '2 1'
          cses-2165         | 3/1 2                     | after line 2, move 2: expected '1 3', found the end of the output
          boj-11729         | 4/1 2                     | line 1: expected '3', found '4'
          """)
  void aFaultInAListNamesItsMove(String judge, String output, String fault) throws IOException {
    assertThat(Judging.fault(judge, "2", output.replace('/', '\n'))).contains(fault);
  }

  static Stream<String> judges() {
    return Judging.CATALOGUE.judges().stream().map(Provided::name);
  }

  /** The published samples. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          programmers-12946 | 2                      | [[1,2],[1,3],[2,3]]
          boj-1914          | 3                      | 7/1 3/1 2/3 2/1 3/2 1/2 3/1 3
          boj-11729         | 3                      | 7/1 3/1 2/3 2/1 3/2 1/2 3/1 3
          cses-2165         | 2                      | 3/1 2/1 3/2 3
          boj-2270          | 7/2 1 4/2 1/3/7 6 5 4  | 3/4
          poj-1920          | 7/2 1 4/2 1/3/7 6 5 4  | 3/4
          boj-23250         | 3 5                    | 2 1
          boj-9942          | 1/3/5                  | Case 1: 1/Case 2: 5/Case 3: 13
          uva-254           | 3 5/64 2/8 45/0 0      | 1 1 1/62 1 1/4 2 2
          uva-10254         | 1/2/28/64              | 1/3/769/18433
          boj-1607          | 5                      | 13
          hdu-2064          | 1/3/12                 | 2/26/531440
          timus-1054        | 3/3/3/1                | 3
          timus-1054        | 1/3                    | -1
          hackerrank-gena   | 3/1 4 1                | 3
          luogu-p1242       | 5/3 3 2 1/2 5 4/0/1 2/3 5 4 3/1 1 | move 1 from A to B/move 2 from A to C/move 1 from B to C/move 3 from A to B/move 1 from C to B/move 2 from C to A/move 1 from B to C/7
          """)
  void answersItsSample(String judge, String input, String output) throws IOException {
    assertThat(Judging.answer(judge, input.replace('/', '\n')))
        .isEqualTo(output.replace('/', '\n') + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"boj-11729", "cses-2165"})
  void listsMovesBeyondTheCutOffOfBoj1914(String judge) throws IOException {
    assertThat(Judging.answer(judge, "21").lines().count()).isEqualTo(1 << 21);
    assertThat(Judging.answer("boj-1914", "21")).isEqualTo("2097151\n");
  }

  @ParameterizedTest
  @MethodSource("judges")
  void hasAtLeastEightInputsAndNamesATokenTooMany(String judge) throws IOException {
    assertThat(Judging.inputs(judge)).hasSizeBetween(8, 40);
    String input = Judging.inputs(judge).get(0);
    assertThat(Judging.fault(judge, input, Judging.answer(judge, input) + "1"))
        .get()
        .asString()
        .contains("the end");
  }

  @ParameterizedTest
  @CsvSource({
    "move 1 from C to B/move 2 from A to C/move 1 from B to A/3, true",
    "move 2 from A to B/move 1 from C to A/move 2 from B to C/3, true",
    "move 2 from A to B/move 1 from C to A/move 2 from B to C/4, false",
    "move 2 from A to C/move 1 from C to A/move 2 from B to C/3, false",
    "move 1 from C to B/move 2 from A to C/move 1 from B to C/3, false"
  })
  void luoguTakesEitherShortestWay(String output, boolean isRight) throws IOException {
    assertThat(
            Judging.fault("luogu-p1242", "2 1 2 0 1 1 1 1 0 1 2", output.replace('/', '\n'))
                .isEmpty())
        .isEqualTo(isRight);
  }

  @Test
  void inputsKeepToTheLimitsThatTheirSizesDoNotShow() throws IOException {
    for (String input : Judging.inputs("luogu-p1242")) {
      assertThat(Judging.answer("luogu-p1242", input).lines().count()).isLessThanOrEqualTo(32_768);
    }
    assertThat(Judging.inputs("boj-2270")).noneMatch(input -> input.strip().contains("\n\n"));
    assertThat(Judging.inputs("poj-1920")).anyMatch(input -> input.strip().contains("\n\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "uva-254, 3 8, fewer than 2^3",
    "boj-23250, 3 8, from 1 to 7",
    "timus-1054, 2 1 4, from 1 to 3",
    "hackerrank-gena, 2 1, the input ends",
    "boj-1607, 3 4, '4'"
  })
  void refusesABadInput(String judge, String input, String mention) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> Judging.answer(judge, input))
        .withMessageContaining(mention);
  }
}
