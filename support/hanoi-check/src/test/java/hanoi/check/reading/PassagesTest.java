package hanoi.check.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.base.Joiner;
import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.check.Ending;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.stream.LongAnswer;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which moves are the answer. In the tables, a ¶ is a line end. */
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
          <think>1 2                                             | ''
          <think>In <answer> tags:¶1 2                           | ''
          <think><answer>1 3</answer></think>1 2                 | 12
          <Thinking>1 3</thinking>1 2                            | 12
          [THINK]1 3[/THINK]1 2                                  | 12
          ◁think▷1 3◁/think▷1 2                                  | 12
          analysisTry:¶1 3¶assistantfinal1 2                     | 12
          analysisTry:¶1 3                                       | ''
          Analysis:¶1 2                                          | 12
          '<|channel|>analysis<|message|>1 3<|end|><|start|>assistant<|channel|>final<|message|>1 2<|return|>' | 12
          <answer>1 3</answer> or <ANSWER>1 2</ANSWER>¶[[2,3]]   | 12
          <answer>1 2</answer> or <answer>1 3                    | 12
          In <answer> tags: <answer>1 2                          | 12
          <answer>1 2¶¶1 2¶¶1 3</answer>                         | 12 12 13
          <thought>1 3</thought>1 2                              | 12
      '<|START_THINKING|>1 3<|END_THINKING|><|START_RESPONSE|>1 2<|END_RESPONSE|>' | 12
      '1 3<|inner_suffix|>1 2'                               | 12
      '1 3<|close|>think<|sep|><|open|>response<|sep|>1 2<|close|>response<|sep|>' | 12
      <answer>1 2</answer>¶It is between <answer> and </answer>. | 12
      <answer>1 2</answer>¶I used <answer></answer> tags.    | 12
      1 2¶I left out the <answer> tags.                      | 12
      <answer>1 2</answer>¶No: <answer>I give up</answer>    | no-moves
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
          Not [[1,3]] but [[1,2],[1,3]].¶2 3                     | broken-entry@1
          So [[1,2]] gives [[2],[1],[]], see [1][2].             | 12
          It is [[1,2],[1,3],[2,3]] in all.                      | 12 13 23
          moves = [[1,0,1]] as [[disk, from, to], ...]           | 1:12
          moves = [[1,0,1]]]¶moves = []                          | 1:12
          So [[1,2],[1,3]], ending ([1, 3]) or \\[ [2,3] \\].       | 12 13
          So [¶¶# part 1¶¶# of 2¶[1,2],¶¶# part 2¶[1,3]]         | 12 13
          Try [[1,3], no wait: [[1,2]]                           | 12
          So [[1,2],[1,3],[2¶```¶Sorry (again).                  | 12 13
          So [[1,2],¶[1,?]] it is.                               | broken-entry@2
          So [[1,2]], and the state = [[1,2],[2,1],[1,3]]      | 12
      [[1,2],[1,3], ...]¶Then comes:¶[[1,2],[1,2]]         | 12 12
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
          Go:¶HEAD¶Now the rest:¶TAIL¶That is 7 moves.    | optimal 2-9
          HEAD¶A -> B¶No, again.¶HEAD¶TAIL                | optimal 6-12
          HEAD¶TAIL¶Or rather:¶HEAD¶A -> C¶A -> B         | unreadable 9
          HEAD¶TAIL¶It opens with:¶A -> C¶A -> B          | optimal 1-7
          HEAD¶TAIL¶And last:¶C -> A                      | unreadable 9
          HEAD¶TAIL¶Final answer:¶A -> C¶A -> B           | unreadable 9
          HEAD¶TAIL¶In short:¶HEAD¶A -> C                 | unreadable 9
          HEAD¶TAIL¶¶HEAD¶TAIL                            | unreadable 9
          HEAD¶TAIL¶HEAD¶TAIL                             | illegal 1-14
          HEAD¶...¶B -> A¶A -> C                          | unfinished 1-3
          HEAD¶lleva de A a C¶B -> A¶B -> C¶A -> C        | unreadable 4
          HEAD¶TAIL¶No. My answer:¶1 3¶1 3                | unreadable 9
          Goal: A -> C¶HEAD¶TAIL                          | unreadable 1
          A -> B -> C¶HEAD¶TAIL                           | unreadable 1
          """)
  void aVerdictIsTheReplayOfTheLinesThatItNames(String text, String expected) {
    String answer =
        text.replace("HEAD", "A -> C¶A -> B¶C -> B").replace("TAIL", "A -> C¶B -> A¶B -> C¶A -> C");
    Report report = ChosenMoves.report(answer.replace('¶', '\n'), Puzzle.tower(3));
    String where =
        report.verdict() == Verdict.UNREADABLE
            ? "" + report.line().orElseThrow()
            : Joiner.on('-').join((List<?>) report.toMap().get("lines"));
    assertThat(report.verdict().label() + " " + where).isEqualTo(expected);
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
    assertThat(report.message()).contains("'2 ?'", "without that line the answer would be optimal");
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
