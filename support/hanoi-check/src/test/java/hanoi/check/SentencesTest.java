package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Puzzle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moves in free words without numbers. In the table, a ¶ is a line end. */
class SentencesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      OPTIMAL    ; Do these moves:¶- Move disk 1 to peg 2¶- Move disk 2 to peg 3¶- Move disk 1 to peg 3
      OPTIMAL    ; Move the small disk to B.¶Move the large disk to C.¶Put the small disk on C.¶Done!
      OPTIMAL    ; First, move disk 1 from A to B.¶Second, move disk 2 from A to C.¶Finally, move disk 1 from B to C.
      UNREADABLE ; Move disk 2 to C¶Move disk 1 to B¶Move disk 1 to C
      UNREADABLE ; Move disk 1 to B¶Then move it to C¶Move disk 2 to C¶Move disk 1 to C
      UNREADABLE ; Move disk 1 to B¶Move disk 2 to C¶Move disk 1 to C¶Then move it to A
      """)
  void passOnlyAsAWholeSolution(Verdict verdict, String text) {
    assertThat(check(text)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "OPTIMAL, Each line inside <answer></answer> is one move.",
    "OPTIMAL, I put it in <answer></answer>.",
    "UNFINISHED, So my answer is <answer></answer>"
  })
  void emptyTagsReplaceTheAnswerUnlessASentenceOnlyNamesThem(Verdict verdict, String sentence) {
    assertThat(check("<answer>A to B, A to C, B to C</answer>¶" + sentence)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "UNREADABLE, That is wrong. The last move should be B to A.",
    "OPTIMAL, The last move takes disk 1 from B to C."
  })
  void aSentenceMayCorrectTheLastMove(Verdict verdict, String sentence) {
    assertThat(check("1. A to B¶2. A to C¶3. B to C¶" + sentence)).isEqualTo(verdict);
  }

  private static Verdict check(String text) {
    return Checker.of(Puzzle.tower(2), Answers.CATALOGUE).check(text.replace('¶', '\n')).verdict();
  }
}
