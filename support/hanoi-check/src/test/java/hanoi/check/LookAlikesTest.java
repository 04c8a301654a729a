package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.testkit.Oracle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that print lines which look like moves, but are none. A right answer never fails. */
class LookAlikesTest {
  private static final List<String> WORDINGS =
      List.of(
          "{a} {b}",
          "({a}, {b})",
          "{a} -> {b}",
          "Move disk {d} from {a} to {b}",
          "aro {d}: de {a} hacia {b}");

  private static Checker checker(int disks) {
    return Checker.of(Puzzle.tower(disks), Answers.CATALOGUE);
  }

  private static String line(String wording, Move move) {
    return Answers.lines(Answers.written(List.of(move), wording, "1 2 3"));
  }

  /** What a recursion prints if it announces each call. */
  private static String traced(String call, String wording, int disks, int from, int to) {
    if (disks == 0) {
      return "";
    }
    Move move = new Move(disks, from, to);
    int spare = 6 - from - to;
    return line(call, move)
        + traced(call, wording, disks - 1, from, spare)
        + line(wording, move)
        + traced(call, wording, disks - 1, spare, to);
  }

  /** A right answer, with something printed for each peg after each move. */
  private static String withPegs(
      String wording, int disks, Function<List<Integer>, String> peg, String separator) {
    List<List<Integer>> pegs = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int disk = disks; disk > 0; disk--) {
      pegs.get(0).add(disk);
    }
    StringBuilder text = new StringBuilder();
    for (Move move : Oracle.textbook(disks, 1, 3)) {
      pegs.get(move.from() - 1).remove((Integer) move.disk());
      pegs.get(move.to() - 1).add(move.disk());
      text.append(line(wording, move))
          .append(pegs.stream().map(peg).collect(Collectors.joining(separator, "", "\n")));
    }
    return text.toString();
  }

  private static void assertNotFailed(String answer, int disks) {
    assertThat(checker(disks).check(answer).verdict())
        .as(answer)
        .isIn(Verdict.OPTIMAL, Verdict.UNREADABLE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hanoi({d}, {a}, {v}, {b})",
        "CALL solve({d}, {a}, {b}, {v})",
        "Solving for {d}: {a} -> {b}",
        "Moving {d} disks from {a} to {b}",
        "n = {d}"
      })
  void aTraceIsDecorationAmongKnownMovesAndNeverFailsOthers(String call) {
    for (int disks = 3; disks <= 5; disks++) {
      for (String wording : WORDINGS) {
        assertNotFailed(traced(call, wording, disks, 1, 3), disks);
      }
      String known = traced(call, "Move disk {d} from {a} to {b}", disks, 1, 3);
      assertThat(checker(disks).check(known).verdict()).as(known).isEqualTo(Verdict.OPTIMAL);
    }
  }

  @Test
  void aTraceStartsNoNewAttempt() {
    String spoilt = traced("n = {d}", "{a} -> {b}", 3, 1, 3).replace("3 -> 2\n", "");
    Report report = checker(3).check(spoilt);
    assertThat(report.verdict()).isEqualTo(Verdict.ILLEGAL);
    assertThat(report.legalMoves()).isEqualTo(2);
  }

  @Test
  void rowsOfNumbersNeverFailAnAnswer() {
    for (int disks = 3; disks <= 5; disks++) {
      int height = disks;
      Function<List<Integer>, String> spaced = peg -> peg.toString().replaceAll("[^\\d ]", "");
      for (String wording : WORDINGS) {
        assertNotFailed(withPegs(wording, disks, peg -> "" + peg.size(), " "), disks);
        assertNotFailed(withPegs(wording, disks, spaced, " | "), disks);
        assertNotFailed(
            withPegs(
                wording, disks, peg -> spaced.apply(peg) + " 0".repeat(height - peg.size()), "\n"),
            disks);
        assertNotFailed(withPegs(wording, disks, Object::toString, "\n"), disks);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{a} {v} {b}",
        "{d} -> {b}",
        "{a} {b} {d}",
        "Shift {a} via {v} to {b}",
        "{a} -> {b}@@lleva {d} desde {a} hasta {b}",
        "moving disk {d} from {a} to {b}¶moved disk {d} from {a} to {b}"
      })
  void otherWaysToReadTheLinesAreARefusal(String wording) {
    String answer = Answers.lines(Answers.written(Oracle.textbook(3, 1, 3), wording, "1 2 3"));
    assertThat(checker(3).check(answer).message()).contains("--pattern");
    assertThat(checker(3).check(answer).verdict()).isEqualTo(Verdict.UNREADABLE);
  }

  @Test
  void aBaseCaseInOtherWordsNeverGivesAWrongVerdict() {
    for (int disks = 2; disks <= 4; disks++) {
      for (String wording : WORDINGS) {
        for (String baseCase : List.of(wording, "Move the top disk from {a} to {b}")) {
          String answer =
              Oracle.textbook(disks + 1, 1, 3).stream()
                  .map(move -> line(move.disk() == 1 ? baseCase : wording, move))
                  .collect(Collectors.joining());
          assertThat(checker(disks).check(answer).verdict())
              .as(answer)
              .isIn(Verdict.ILLEGAL, Verdict.UNREADABLE);
          assertNotFailed(answer, disks + 1);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 9})
  void wordsAfterTheLastMoveNeverLeaveAnAnswerUnfinished(int disks) {
    for (String wording : WORDINGS) {
      String answer =
          Answers.lines(Answers.written(Oracle.textbook(disks, 1, 3), wording, "A B C"));
      assertNotFailed(answer.strip() + " ya esta todo listo\n", disks);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      2; 1 2 3¶1 2¶1 3¶2 3                              ; unreadable
      2; Pegs: A B C¶A B¶A C¶B C                        ; optimal
      2; Enter the rods: 1, 2, 3¶1, 2¶1, 3¶2, 3         ; unreadable
      2; Order: A -> B -> C¶A -> B¶A -> C¶B -> C        ; unreadable
      2; Enter n: B C¶A B¶A C¶B C                       ; unreadable
      2; Source: A¶Target: C¶A -> B¶A -> C¶B -> C       ; optimal
      2; 1 2¶1 3¶2 3¶0:00:00.000012                     ; optimal
      1; Move(from=A, to=C) (then Move(from=C, to=A))   ; unreadable
      2; 1 2¶1 3¶2 3¶3 1 oh                             ; unreadable
      2; 1 2¶1 3¶2 3¶1.2e-05                            ; optimal
      2; 1 2¶1 2¶1 3¶1 3¶2 3¶2 3                        ; illegal
      2; A to B¶A to C¶B to C¶No. Final answer:¶1 3¶1 3 ; unreadable
      2; aro 1: de A a B¶A => C¶aro 1: de B a C         ; unreadable
      2; A -> B very first one¶A -> C¶B -> C            ; optimal
      2; A -> B¶A -> C¶B -> C all done now              ; unreadable
      2; A -> B¶A -> C¶B -> A all done now              ; unreadable
      2; A -> C needs room first¶A -> B¶A -> C¶B -> C   ; unreadable
      4; [ ] [ ] [ ]¶[2] [ ] [ ]                        ; unreadable
      1; move from source to target                     ; optimal
      1; from A via B to C                              ; unreadable
      """)
  void aShortAnswer(int disks, String lines, String verdict) {
    assertThat(checker(disks).check(lines.replace('¶', '\n') + "\n").verdict().label())
        .isEqualTo(verdict);
  }
}
