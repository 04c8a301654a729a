package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Puzzle;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.objections.Objection;
import hanoi.check.replay.Distances;
import hanoi.check.stream.AnswerSource;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each objection refuses a text on which the reader gives a wrong verdict without it. */
class ObjectionsTest {
  private static final String SOLUTION = "A to B¶A to C¶B to C¶";

  /** A right program that logs each call beside its moves, with the same arrow in both. */
  private static String logged(int disks, char from, char to, char spare) {
    String call = "Hanoi(%d, %c → %c, aux=%c)¶".formatted(disks, from, to, spare);
    String body =
        disks == 1
            ? "Caso base: llevar disco 1 de %c → %c¶".formatted(from, to)
            : logged(disks - 1, from, spare, to)
                + "Llevar disco %d: %c → %c¶".formatted(disks, from, to)
                + logged(disks - 1, spare, to, from);
    return ">> Entra: " + call + body + "<< Sale: " + call;
  }

  /** An answer, and whether its author has solved the puzzle. A ¶ ends a line. */
  private record Case(String code, boolean isRight, String text, int disks) {
    Case(String code, boolean isRight, String text) {
      this(code, isRight, text, 2);
    }
  }

  static List<Case> cases() {
    return List.of(
        new Case("unknown-pegs", true, "S to H¶S to D¶H to D"),
        new Case("broken-entry", false, "[[1,2],[1,3],[2,3],[3,?]]"),
        new Case("unclear-gap", false, "[[1,2],[1,3],[2,3],...,[3,1]]"),
        new Case("left-open", false, "[[1,2],[1,3],[2,3],[3,"),
        new Case(
            "disk-names-differ",
            true,
            "The big disk goes last.¶1. Move the small disk from A to B¶2. Move the small disk (the other one) from A to C¶3. Move the small disk from B to C"),
        new Case(
            "step-corrected",
            false,
            "1. A to B¶2. A to C¶3. B to C¶Correction: step 3 should be B to A."),
        new Case("unread-step", false, "1. A to B¶2. A to C¶3. B to C¶4. Put it back."),
        new Case("unread-move", false, "A to B¶This time B to C¶A to C¶B to C"),
        new Case(
            "doubtful-move",
            false,
            "aro 1: de A a B¶aro 2: de A a C (then C to A)¶aro 1: de B a C"),
        new Case(
            "other-reading",
            true,
            "Auf B kommt, was auf A lag¶Auf C kommt, was auf A lag¶Auf C kommt, was auf B lag"),
        new Case("unused-values", true, logged(3, 'A', 'C', 'B'), 3),
        new Case(
            "unread-lines",
            false,
            SOLUTION + "No, like this:¶von A nach C¶von A nach B¶von C nach B"),
        new Case(
            "solution-elsewhere",
            true,
            SOLUTION + "With a third disk it would be:¶A to C¶A to B¶C to B"),
        new Case("move-corrected", true, "A to B¶A to B¶Oops, that should be C:¶A to C¶B to C"),
        new Case(
            "later-moves-differ",
            false,
            SOLUTION + "That is wrong. Instead do A to C, A to B, C to B."),
        new Case("later-empty-list", false, SOLUTION + "Final answer: moves = []"));
  }

  private static Report check(Case example, List<Objection> objections) throws IOException {
    ReadingOptions options =
        example.code.equals("left-open") ? ReadingOptions.NONE.strict() : ReadingOptions.NONE;
    AnswerSource source =
        new AnswerSource(new StringReader(example.text.replace('¶', '\n') + "\n"));
    Distances distances = new Distances(Puzzle.tower(example.disks), Answers.CATALOGUE);
    return new AnswerReader(source, distances, options, null, AnswerReader.Cut.NONE)
        .read(objections);
  }

  @Test
  void everyObjectionHasACase() {
    assertThat(cases())
        .map(Case::code)
        .isEqualTo(Objection.ALL.stream().map(Objection::code).toList());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void refusesItsCaseAndNamesTheLine(Case example) throws IOException {
    Report report = check(example, Objection.ALL);
    assertThat(report.verdict()).isEqualTo(Verdict.UNREADABLE);
    assertThat(report.objection()).contains(example.code);
    assertThat(report.message()).contains("line " + report.line().orElseThrow());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theVerdictIsWrongWithoutIt(Case example) throws IOException {
    List<Objection> others =
        Objection.ALL.stream().filter(each -> !each.code().equals(example.code)).toList();
    Report report = check(example, others);
    assertThat(report.verdict())
        .as(report.message())
        .isIn(
            example.isRight
                ? List.of(Verdict.ILLEGAL, Verdict.UNFINISHED)
                : List.of(Verdict.OPTIMAL, Verdict.SOLVED));
  }
}
