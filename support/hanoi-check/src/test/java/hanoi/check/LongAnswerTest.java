package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import hanoi.api.Catalogue;
import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.testkit.Oracle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers long enough to be read as a stream, with one move spoilt. */
class LongAnswerTest {
  private static final int DISKS = 17;
  private static final List<Move> MOVES = Oracle.textbook(DISKS, 1, 3);
  private static final Checker CHECKER =
      Checker.of(Puzzle.tower(DISKS), Catalogue.of(LongAnswerTest.class.getClassLoader()));

  /** The places lie at both ends, on both sides of where the head ends, and in a known run. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''  | %2$d %3$d                                 | ¶     | ''
      ''  | Move disk %d from Peg %d to Peg %d        | ¶     | ¶
      ''  | %d번 %d에서 %d로                          | ¶     | ¶
      ''  | %2$d %3$d                                 | ','   | ''
      [   | '[%d,%d,%d]'                              | ','   | ]
      [   | '  [%2$d, %3$d]'                          | ',¶'  | ]
      [   | '{"disk": %d, "from": %d, "to": %d}'      | ', '  | ]
      """)
  @Tag("slow")
  void findsOneSpoiltMoveAtItsPlace(String open, String entry, String between, String close) {
    Map<Move, String> texts =
        Maps.toMap(
            new HashSet<>(MOVES), move -> entry.formatted(move.disk(), move.from(), move.to()));
    List<String> right = MOVES.stream().map(texts::get).toList();
    Function<List<String>, Report> check =
        entries ->
            CHECKER.check((open + String.join(between, entries) + close).replace("¶", "\r\n"));
    assertThat(check.apply(right).verdict()).isEqualTo(Verdict.OPTIMAL);
    for (int place :
        between.equals(",") && open.isEmpty()
            ? new int[] {70_000}
            : new int[] {9_999, 10_000, 90_001, 131_071}) {
      Move before = MOVES.get(place - 2);
      List<String> entries = new ArrayList<>(right);
      entries.set(place - 1, right.get(place - 2));
      Report illegal = check.apply(entries);
      assertThat(illegal.verdict()).isEqualTo(Verdict.ILLEGAL);
      assertThat(illegal.legalMoves()).isEqualTo(place - 1);
      assertThat(illegal.line()).hasValue(between.contains("¶") ? place : 1);
      entries.set(place - 1, entry.formatted(before.disk(), before.to(), before.from()));
      assertThat(check.apply(entries).firstWastedMove()).hasValue(place);
      entries.set(place - 1, right.get(place - 1).replaceFirst("\\d(?=\\D*$)", "?"));
      assertThat(check.apply(entries).message()).startsWith("unreadable");
    }
  }

  /** The first run is copied to where the small disks stand on another peg. */
  @Test
  void aKnownRunIsNotLegalEverywhere() {
    List<String> lines = Answers.written(MOVES, "{a} {b}", "1 2 3");
    int start = 20 << 12;
    Collections.copy(lines.subList(start, start + 4_095), lines.subList(0, 4_095));

    Report report = CHECKER.check(Answers.lines(lines));

    assertThat(report.verdict()).isEqualTo(Verdict.ILLEGAL);
    assertThat(report.legalMoves()).isBetween((long) start, start + 4_095L);
  }

  @Test
  void theUsualObjectionsApplyToWhatFollowsTheMoves() {
    String solution =
        Answers.lines(Answers.written(MOVES, "Move disk {d} from {a} to {b}", "A B C"));
    assertThat(CHECKER.check(solution + "So it is \\boxed{AC, AB}\n").objection())
        .contains("later-moves-differ");
    assertThat(CHECKER.check(solution + "\\boxed{AC, AB}\n").verdict())
        .isEqualTo(Verdict.UNREADABLE);
    assertThat(CHECKER.check(solution + "Answer: moves = []\n").objection())
        .contains("later-empty-list");
  }

  @Test
  void anAnswerOfTheStatedLengthIsHeldWhole() {
    String thinking =
        "The pegs now hold [3, 2], [] and [1], and so there is still a long way to go.\n";
    String answer = "1 3\n" + thinking.repeat(99_998) + "<answer>1 2</answer>";
    assertThat(CHECKER.check(answer).position().pegOf(1)).isEqualTo(2);
  }

  @Test
  void aKnownRunHidesNoEarlierWaste() {
    int place = 21 << 12;
    Move small = MOVES.get(place - 2);
    List<Move> moves = new ArrayList<>(MOVES);
    moves.addAll(place - 1, List.of(new Move(1, small.to(), small.from()), small));

    Report report = CHECKER.check(Answers.lines(Answers.written(moves, "{a} {b}", "1 2 3")));

    assertThat(report.verdict()).isEqualTo(Verdict.SOLVED);
    assertThat(report.firstWastedMove()).hasValue(place);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{a} -> {b}¶",
        "{a} -> {b}¶-----",
        "Move {a} to {b}¶count: {s}",
        "{s}. {a} -> {b}"
      })
  void decorationChangesNothing(String wording) {
    Report report =
        CHECKER.check(Answers.lines(Answers.written(MOVES, wording, "A B C")) + "Done.");

    assertThat(report.verdict()).isEqualTo(Verdict.OPTIMAL);
  }
}
