package hanoi.check.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.check.Ending;
import hanoi.check.Report;
import hanoi.check.stream.LongAnswer;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Answers to two disks. In the tables, a ¶ is a line end. */
class PassagesTest {
  private static void assertChosen(String text, String expected) {
    assertThat(ChosenMoves.of(text.replace('¶', '\n'))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <think>[[1,3]]</think>1 2                              | 12
          1 3¶</think>¶1 2                                       | 12
          1 2¶<think>¶1 3                                        | 12
          <think>1 3¶<answer>1 2</answer>                        | 12
          <think>1 2                                             | no-moves
          <answer>1 3</answer> or <ANSWER>1 2</ANSWER>¶[[2,3]]   | 12
          <answer>1 2</answer> or <answer>1 3                    | 12
          In <answer> tags: <answer>1 2                          | 12
          <answer>1 2¶¶1 2¶¶1 3</answer>                         | 12 12 13
          <answer></answer>                                      | ''
          """)
  void tagsNarrowItDown(String text, String expected) {
    assertChosen(text, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Not [[1,3]] but [[1,2],[1,3]].¶2 3                     | 12 13 23
          So [[1,2]] gives [[2],[1],[]], see [1][2].             | 12
          It is [[1,2],[1,3],[2,3]] in all.                      | 12 13 23
          moves = [[1,0,1]] as [[disk, from, to], ...]           | 1:12
          moves = [[1,0,1]]]¶moves = []                          | 1:12
          So [[1,2],[1,3]], ending ([1, 3]) or \\[ [2,3] \\].       | 12 13
          So [¶¶# part 1¶¶# of 2¶[1,2],¶¶# part 2¶[1,3]]         | 12 13
          Try [[1,3], no wait: [[1,2]]                           | 12
          So [[1,2],[1,3],[2¶```¶Sorry (again).                  | 12 13
          So [[1,2],¶[1,?]] it is.                               | 12 broken-entry@2
          So [[1,2]], and the state = [[1,2],[2,1],[1,3]]      | 12
      [[1,2],[1,3], ...]¶Then comes:¶[[1,2],[1,2]]         | 12 13
      Nothing to do:¶moves = []                            | ''
          Pegs B: [] and C: [] are empty.                        | no-moves
          """)
  void theLastListWins(String text, String expected) {
    assertChosen(text, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Go:¶1 2¶Now the other 2:¶1 3¶2 3¶That is 3 moves.      | 12 13 23
          1 3¶1 3¶No, again.¶1 2¶1 3                             | 12 13
          1 2¶1 3¶2 3¶To repeat:¶1 2                             | 12 13 23
          1 2¶Or rather:¶1 2¶1 3                                 | 12 13
          1 2¶1 3¶And so:¶3 2                                    | 12 13 32
          1 2¶1 2¶Sorry:¶0 1¶0 2                                 | 12 13
          1 2¶peg 2 now holds one disk¶1 3                       | 12 13
          1 2¶lleva de 1 a 3¶¶2 3                                | 12 broken-entry@2
          Step 1: 1 2¶Step 2: 1 2¶Oh, no.¶Step 2: 1 3            | 12 13
          1 2¶what about 7¶1 3¶Again:¶1 3                        | 13
          A to B (the small one)¶A to C - free now¶2 3 # done    | 12 13 23
          A, B, and C are pegs.¶Moving from A to C takes a while | no-moves
          Move 2 disks from A to C¶I'm done.                     | no-moves
          Total: 1 move¶1 2¶A: [2]¶B: [1]                        | 12
          1: A B¶2: A C¶Second part:¶1: B C                        | 12 13 23
      1 2¶1 3¶2 3¶¶1 2¶1 3¶2 3                                 | 12 13 23
      1 2¶1 3¶2 3¶1 2¶1 3¶2 3                                  | 12 13 23 12 13 23
      1 2¶1 3¶2 3¶¶1 2¶1 3                                     | 12 13 23 12 13
      1. A C¶2. A C¶A B¶A C¶B C                                | 12 13 23
      1 2¶Fine¶1 2¶Good¶1 3¶Nice¶2 3                           | 12 12 13 23
      Move A to B¶Move: [A, B]¶Move A to C¶Move: [A, C]        | 12 13
      1 2¶1 3¶2 3¶It opens with:¶1 2¶It closes with:¶2 3       | 12 13 23
      1 2¶1 3¶2 3¶In short:¶A to B¶Move disk 2 to C¶B to C     | 12 13 23
          """)
  void theLastAttemptWins(String text, String expected) {
    assertChosen(text, expected);
  }

  @Test
  void aListThatHoldsEachDiskOnceIsAPosition() {
    String text = "From [[1,2]] we get [[6,5],[4,3],[2,1]]";
    assertThat(ChosenMoves.report(text, Puzzle.tower(6)).legalMoves()).isOne();
  }

  @Test
  void aRefusalQuotesItsLineAndSaysWhatTheVerdictWouldBe() {
    Report report = ChosenMoves.report("<think>\n1 3\n</think>Here:\n1 2\n1 3\n2 ?\n2 3\nBye.");
    assertThat(report.toMap()).containsEntry("lines", List.of(4L, 5L));
    assertThat(report.line()).hasValue(6);
    assertThat(report.message()).contains("'2 ?'", "without it the answer would be optimal");
    assertThat(ChosenMoves.report("1 2\n2 ?\n1 2\n").message())
        .contains("would be illegal at move 2");
  }

  @Test
  void aNoteNamesEachPassageThatIsNotReplayed() {
    assertThat(ChosenMoves.report("1 3\n1 3\nNo.\n1 2\n1 3\n2 3\nThe key step:\n1 3\n").notes())
        .containsExactly("lines 1 to 2 were taken for a draft", "line 8 was taken for an aside");
  }

  @Test
  void aReplyThatBreaksOffInItsThoughtsIsCutOff() {
    for (String text : List.of("<think>1 2", "Sure.\n<think>1 2", "1 2\n<think>1 3")) {
      assertThat(ChosenMoves.report(text).ending()).contains(Ending.CUT_OFF);
    }
  }

  @Test
  @Tag("slow")
  void refusesProseOverTheLimit() {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> ChosenMoves.report("Well:\n" + " ".repeat(LongAnswer.MAX_OTHER_TEXT)))
        .withMessageContaining("64 MiB");
  }
}
