package hanoi.check.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves and plain lists. In the tables, a ¶ is a line end. */
class NotationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 3",
        "1,3",
        "1\t3",
        "a c",
        "A->C",
        "1 --> 3",
        "1 => 3",
        "A → C",
        "[A C]",
        "(1, 3),",
        "- `A -> C`",
        "• 1 3",
        "**A** to **C**.",
        "from rod A to rod C",
        "Move 1 to 3",
        "7. A C",
        "Step 4: 1 3",
        "Move 9: A -> C",
        "moving disk from 1 to 3",
        "Move the top disk from A to C",
        "Move a disk from source A to destination C",
        "Peg1 -> Peg3",
        "$A \\rightarrow C$",
        "[[1,3]]",
        "[('A', 'C')]",
        "```text\n1 3\n```",
        "Answer: 1 3",
        "AC",
        "\033[1;32mA\033[0m -> C<br/>",
        "１　３",
        "1.0,3.0",
        "[\"A->C\"]",
        "[{'to': 'C', 'why': 'a, b', 'from': 'A'}]",
        "move(src=1, dst=3)",
        "C <- A",
        "to C from A",
        "fromAtoC",
        "P1 -> P3",
        "left to right",
        "No. Final answer: A -> C",
        "[{'name': 'move', 'arguments': {'source': 'A', 'target': 'C'}}]"
      })
  void readsAMoveWithoutADisk(String text) {
    assertThat(ChosenMoves.of(text)).isEqualTo("13");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 1 3",
        "2 : A -> C",
        "[2, 1, 3]",
        "[[2, 0, 2]]",
        "move 2 from A to C",
        "Disk 2: A -> C",
        "A -> C (disk 2)",
        "Move disk 2 (the largest) to peg C from peg A",
        "Step 4: Move disc #2 from pole A to pole C.",
        "Disk 2 is moved from tower 1 to tower 3",
        "1: 2 : A -> C",
        "Then, MOVE DISK 2 FROM PEG 1 TO PEG 3!",
        "to,disk,from\n3,2,1",
        "| Step | Disk | From | To |\n|---|---|---|---|\n| 1 | 2 | A | C |",
        "\"disk_id\";\"from_peg\";\"to_peg\"\n2;1;3"
      })
  void readsAMoveWithItsDisk(String text) {
    assertThat(ChosenMoves.of(text)).isEqualTo("2:13");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1: A -> B¶2: A -> C¶3: B -> C    | 12 13 23
          1: A -> B¶2: A -> C¶1: B -> C    | 1:12 2:13 1:23
          0 1¶0 2¶1 2                      | 12 13 23
          0 1¶0 3                          | 01 03
          3¶¶1 2¶1 3¶¶2 3¶                 | 12 13 23
          A->B, A->C, then B->C.           | 12 13 23
          (1,2) (1,3)¶(2,3)                   | 12 13 23
      AB AC BC                            | 12 13 23
      Move A to BMove A to C              | 12 13
          [ # one¶[1,2], // two¶[1,3],¶]   | 12 13
          [[1,2],[1,3],...,[1,3]]          | 12 13
          [[1,2],[1,3],[2,                 | 12 13
          []                               | ''
          ''                               | ''
          0                                | ''
          """)
  void readsAPlainList(String text, String expected) {
    assertThat(ChosenMoves.of(text.replace('¶', '\n'))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ? 2¶1 3                          | broken-entry@1
          1 2¶3¶2 3                        | broken-entry@2
          1 2¶1 x                          | broken-entry@2
          1 2¶1 3 2 3                      | broken-entry@2
          1 2¶1.1 3                        | broken-entry@2
          A -> B¶A -> ?¶B -> C             | broken-entry@2
          A B¶Mvoe disk 2 from A to C      | broken-entry@2
          [1,1,2]¶[2,1¶                    | broken-entry@2
          disk,from,to¶1,1,2¶2,1¶          | broken-entry@3
          disk,from,to¶1,1,2¶2,x,3         | broken-entry@3
          [[1,2],¶[1],[2,3],[1,2]]         | broken-entry@2
          [[1,2],¶[1,,3]]                  | broken-entry@2
          [[1,2],¶oops,[2,3]]              | broken-entry@2
          [[1,2],¶[1,3,[2,3]]              | broken-entry@2
          [[1,2]],¶[1,3],[2,3]]            | broken-entry@1
          disk,from,to¶no such value,1,2¶2,1,3 | broken-entry@2
          NaN,1,2¶2,1,3                    | broken-entry@1
          42                               | no-moves
          42 apples                        | no-moves
        AB¶AC¶BD¶BC                      | broken-entry@3
        I cannot move from A to C.       | no-moves
        I choose [A C]                   | no-moves
        fromatoc                         | no-moves
          """)
  void neverPassesOverDamage(String text, String expected) {
    assertThat(ChosenMoves.of(text.replace('¶', '\n'))).isEqualTo(expected);
  }

  @Test
  void saysWhatItAssumed() {
    assertThat(ChosenMoves.report("0 1\n0 2\n").notes())
        .containsExactly("the pegs were taken to count from 0");
    for (String count : List.of("5", "Total: 5 moves")) {
      assertThat(ChosenMoves.report("1 2\n1 3\n" + count + "\n").notes())
          .containsExactly("the answer states the count 5, but lists 2");
    }
    assertThat(ChosenMoves.report("3\n1 2\n1 ?\n2 3\n").notes()).isEmpty();
    assertThat(ChosenMoves.report("2\n1 2\n1 3\n").notes()).isEmpty();
  }

  @Test
  void aPegZeroDecidesTheNumberingHoweverLateItComes() {
    for (int before : new int[] {999, 1000, 5000}) {
      assertThat(ChosenMoves.report("1 2\n".repeat(before) + "0 1\n").pegNames()).startsWith("0");
    }
  }
}
