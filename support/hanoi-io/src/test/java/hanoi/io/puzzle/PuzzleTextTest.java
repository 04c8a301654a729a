package hanoi.io.puzzle;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.api.BadInputException;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.testkit.Oracle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTextTest {
  private static final String SAMPLE = "4\n2 0 2\n4 1\n\n3 2\n";
  private static final Position POSITION =
      Position.of(new int[] {4, 1}, new int[0], new int[] {3, 2});

  private static PuzzleFile read(byte[] bytes) throws IOException {
    return PuzzleFile.read(new ByteArrayInputStream(bytes));
  }

  private static Puzzle resolve(Integer disks, String from, String to, String pegs, int firstPeg) {
    return new PuzzleOptions("--", from, to, pegs, OptionalInt.of(firstPeg), null, null)
        .resolve(disks == null ? null : PuzzleFile.of(disks));
  }

  @Test
  void anyPegIsAnotherPegForANumberOfDisksButNotForAPosition() {
    Puzzle fromNumber = resolve(2, null, "any", null, 1);
    assertThat(fromNumber.isSolvedBy(Position.tower(2, 1, 3))).isFalse();
    assertThat(fromNumber.isSolvedBy(Position.tower(2, 2, 3))).isTrue();
    assertThat(resolve(null, "2,1//", "any", null, 1).isSolvedBy(Position.tower(2, 1, 3))).isTrue();
  }

  @Test
  void readsALayoutHoweverItWasSaved() throws IOException {
    for (String text :
        List.of(
            SAMPLE,
            SAMPLE.replace("\n\n", "\n"),
            SAMPLE.replace("\n", "\r\n"),
            SAMPLE.replace('\n', '\r'),
            SAMPLE.replace('\n', ' '),
            SAMPLE.replace(" ", ",\t"),
            SAMPLE.strip(),
            "\ufeff" + SAMPLE,
            "Sample input 1:\n" + SAMPLE,
            "\ufeff\n예제 입력 1\r" + SAMPLE,
            "Start\n4,1//3,2 # as show writes it\n",
            "[\n [4, 1],\n [],\n [3, 2]\n]",
            "# case 1, 99 points\n" + SAMPLE.replace("\n", "# 7\n"))) {
      assertThat(read(text.getBytes(UTF_8)).layout()).as(text).isEqualTo(POSITION);
    }
    assertThat(read(SAMPLE.getBytes(UTF_16)).layout()).isEqualTo(POSITION);
    assertThat(read("0".getBytes(UTF_8))).isEqualTo(PuzzleFile.of(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                    | line 1: the input ends
          three                 | line 1: the number of disks must be
          /2.5                  | line 2: the number of disks must be a whole number from 0 to 1000000000, not '2.5'
          -1                    | '-1'
          99999999999999999999  | 99999999999999999999
          3/2 2 0/3 2/1         | line 2: the pegs hold 4 disks in all
          3/2 1 0/3 2/2         | line 4: disk 2 is listed twice
          3/2 1 0/1 3/2         | line 3: disk 3 lies on the smaller disk 1
          3/2 1 0/9 2/1         | line 3: a disk must be a whole number from 1 to 3, not '9'
          3/2 1 0/3 2/          | line 3: the input ends
          4/4 0 0/4/3 3 1       | line 4: disk 3 is listed twice
          4/4 0 0/4 3 9 1       | line 3: a disk must be a whole number from 1 to 4, not '9'
          4/4 0 0/4 3 0 1       | line 3: a disk must be a whole number from 1 to 4, not '0'
          4/4 0 0/4 4294967299 2 1 | not '4294967299'
          4/4 0 0/4#3 2 1 /     | line 3: the input ends
          1/1 0 0/1//x          | line 5: the puzzle is complete, but 'x'
          10000001/10000001 0 0 | at most 10000000 disks
          """)
  void namesTheValueAndTheLineOfAMistake(String lines, String message) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> read(lines.replace('/', '\n').getBytes(UTF_8)))
        .withMessageContaining(message);
  }

  @Test
  void readsALayoutThatSpansManyBuffers() throws IOException {
    Random random = new Random(5);
    Position position = Oracle.scattered(random, 50_000, 3);
    List<String> odd = List.of("  ", "\n", ", ", " # 7 7 \r\n", " 00");
    StringBuilder text = new StringBuilder("50000");
    for (int peg = 1; peg <= 3; peg++) {
      text.append(' ').append(position.disksOn(peg).length);
    }
    for (int peg = 1; peg <= 3; peg++) {
      for (int disk : position.disksOn(peg)) {
        int pick = random.nextInt(2_000);
        text.append(pick < odd.size() ? odd.get(pick) : " ").append(disk);
      }
    }
    assertThat(read(text.toString().getBytes(UTF_8)).layout()).isEqualTo(position);
  }

  @Test
  void readsBackEveryPositionThatItWrites() throws IOException {
    Random random = new Random(3);
    for (int i = 0; i < 200; i++) {
      Position position = Oracle.scattered(random, random.nextInt(15), 3 + random.nextInt(5));
      for (String text : List.of(position.toSlashes(), PositionText.json(position))) {
        assertThat(read(text.getBytes(UTF_8)).layout()).isEqualTo(position);
      }
    }
    Position tall = Oracle.scattered(random, 30_000, 3);
    assertThat(read(tall.toSlashes().getBytes(UTF_8)).layout()).isEqualTo(tall);
    assertThat(PositionText.parse("it", " [ [4, 1], [ ], [3 2] ] ")).isEqualTo(POSITION);
  }

  @Test
  void aRowOfJsonIsAPuzzle() throws IOException {
    String row =
        "{\"id\":1,\"disks\":2,\"to\":1,\"first_peg\":0,\"peg_rules\":\"cyclic\",\"prompt\":\"[a/b]\"}\n";
    PuzzleOptions none = new PuzzleOptions("--", null, null, null, OptionalInt.empty(), null, null);
    assertThat(none.resolve(read(row.getBytes(UTF_8))))
        .isEqualTo(Puzzle.tower(2, 1, 2, 3).under(Rules.cyclic(3)));
    assertThatThrownBy(() -> read((row + row).getBytes(UTF_8))).hasMessageContaining("several");
  }

  @Test
  void fillsInWhatTheOptionsLeaveOut() {
    assertThat(resolve(3, null, null, "5", 1)).isEqualTo(Puzzle.tower(3, 1, 5, 5));
    assertThat(resolve(3, "b", "0", null, 0)).isEqualTo(Puzzle.tower(3, 2, 1, 3));
    assertThat(resolve(null, "4,1//3,2", null, null, 1)).isEqualTo(Puzzle.gather(POSITION, 3));
    assertThat(resolve(4, "4,1//3,2", "any", "3", 1)).isEqualTo(Puzzle.gather(POSITION));
    assertThat(resolve(null, null, "4,1//3,2", null, 1))
        .isEqualTo(Puzzle.between(Position.tower(4, 1, 3), POSITION));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 | 4      |       |    | --from: there is no peg '4'
          3 |        | D     |    | --to: there is no peg 'D'
          3 | any    |       |    | --from: there is no peg 'any'
          3 |        |       | 65 | --pegs must be
          3 | 1//    |       |    | has 3 disks, but the position shows 1
            | 1//    |       | 4  | the position shows 3 pegs
            | 1//    | 2,1// |    | the goal has 2 disks
            | 1//    | 1///  |    | the goal has 4 pegs
            | 1,2//  |       |    | disk 2 lies on the smaller disk 1
            | [[1],[ |       |    | is not a position
            | 1/x/   |       |    | 'x' is out of place
          """)
  void refusesOptionsThatDoNotFit(
      Integer disks, String from, String to, String pegs, String message) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> resolve(disks, from, to, pegs, 1))
        .withMessageContaining(message);
  }

  private static Rules rules(String text, String names) {
    return new PuzzleOptions(
            "--", null, null, null, OptionalInt.empty(), PegNames.parse("names", names), text)
        .resolve(PuzzleFile.of(2))
        .rules();
  }

  @Test
  void readsRulesByNameOrAsMoves() {
    assertThat(rules("a-1-b, b->c,3-1", "a-1,b,c"))
        .isEqualTo(rules("Cyclic", "x,y,z"))
        .isEqualTo(Rules.cyclic(3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
  cylic           | x,y,z | did you mean cyclic?
  x-y,y-x         | x,y,z | peg z cannot be reached from peg x
  1-2,2-3,3-4     | x,y,z | there is no peg '4'
  1-1             | x,y,z | the same peg
  cyclic          | x,y   | too few names
  cyclic          | x,y,X | 'X' is repeated
  cyclic          | x,,z  | is empty
  """)
  void saysWhatIsWrongWithRulesOrNames(String rules, String names, String mention) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> rules(rules, names))
        .withMessageContaining(mention);
  }

  @ParameterizedTest
  @ValueSource(bytes = {0, (byte) 0xa0, (byte) 0xff})
  void aDamagedByteIsNeitherDroppedNorASpace(byte damage) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> read(new byte[] {'1', damage, '2'}))
        .withMessageContaining("must be a whole number");
  }
}
