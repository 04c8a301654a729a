package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.objections.Objection;
import hanoi.check.replay.Distances;
import hanoi.check.stream.AnswerSource;
import hanoi.fixtures.Mutations;
import hanoi.testkit.Oracle;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded answers from three disks on, in any wording and layout. None is discarded. */
class PropertiesTest {
  private static final List<String> WORDINGS =
      List.of(
          "{a} -> {b}",
          "Move disk {d} from {a} to {b}",
          "{s}. {d}: {a}=>{b}",
          "{a} {b}",
          "[{d}, {a}, {b}]",
          "Step {s}: {a} to {b}",
          "aro {d}: de {a} hacia {b}",
          "{d}번 원판 {a}에서 {b}로",
          "hop({a}, {b}).");
  private static final List<String> AFTER_EACH = List.of("", "", "¶", "¶-----", "¶count: {s}");
  private static final List<String> TITLES =
      List.of(
          "",
          "Solution:\n\n",
          "From A to C:\n",
          "=== Hanoi ===\n",
          "How many disks? ",
          "Height of the tower: ",
          "Pegs: A B C\n");
  private static final List<String> ENDS =
      List.of("", "Done.\n", "Total: 15 moves\n", "move 15 times\ntook 12 ms\n", "0.01 s\n");

  private final Random random = new Random(29);

  private record Style(String title, String wording, String names, String afterEach, String end) {
    List<String> lines(List<Move> moves) {
      return Answers.written(moves, wording + afterEach, names);
    }

    String text(List<String> lines) {
      return title + Answers.lines(lines) + end;
    }
  }

  private Style anyStyle() {
    return new Style(
        Answers.pick(random, TITLES),
        Answers.pick(random, WORDINGS),
        Answers.pick(random, List.of("A B C", "1 2 3", "0 1 2", "X Y Z")),
        Answers.pick(random, AFTER_EACH),
        Answers.pick(random, ENDS));
  }

  /** A solution has no move to spare and none that may change, so each of these is wrong. */
  private List<String> mutated(Style style, int disks) {
    List<Move> moves = Oracle.textbook(disks, 1, 3);
    int at = random.nextInt(moves.size());
    Move move = moves.get(at);
    Move back = new Move(move.disk(), move.to(), move.from());
    String backLine = Answers.written(List.of(back), style.wording, style.names).get(0);
    List<String> lines = style.lines(moves);
    switch (random.nextInt(9)) {
      case 0 -> moves.remove(at);
      case 1 -> moves.add(at, move);
      case 2 -> moves.set(at, back);
      case 3 -> moves.set(at, new Move(move.disk(), move.from(), 6 - move.from() - move.to()));
      case 4 -> moves.add(new Move(1, 3, 1));
      case 5 -> moves.subList(Math.max(1, at), moves.size()).clear();
      case 6 -> {
        lines.add(Math.max(1, at), "This time " + backLine);
        return lines;
      }
      case 7 -> {
        lines.set(at, lines.get(at).replaceFirst("(?m)$", " (then " + backLine + ")"));
        return lines;
      }
      default -> {
        return Stream.of(lines, List.of("Final answer:"), lines.subList(0, Math.max(1, at)))
            .flatMap(List::stream)
            .toList();
      }
    }
    return style.lines(moves);
  }

  private static Checker checker(int disks) {
    return Checker.of(Puzzle.tower(disks), Answers.CATALOGUE);
  }

  @Test
  void noMutatedAnswerPasses() {
    for (int i = 0; i < Mutations.TRIES; i++) {
      int disks = 3 + i % 5;
      Style style = anyStyle();
      String text = style.text(mutated(style, disks));
      assertThat(checker(disks).check(text).verdict())
          .as(text)
          .isNotIn(Verdict.OPTIMAL, Verdict.SOLVED);
    }
  }

  @Test
  void noRightAnswerFailsAndFewAreRefused() {
    int refused = 0;
    for (int i = 0; i < Mutations.TRIES; i++) {
      int disks = 3 + i % 5;
      Style style = anyStyle();
      String text = style.text(style.lines(Oracle.textbook(disks, 1, 3)));
      Verdict verdict = checker(disks).check(text).verdict();
      assertThat(verdict).as(text).isIn(Verdict.OPTIMAL, Verdict.UNREADABLE);
      refused += verdict == Verdict.UNREADABLE ? 1 : 0;
    }
    assertThat(refused).isLessThan(Mutations.TRIES / 8);
  }

  /** Only a page of 100 lines is held, and each answer is spoilt beyond that. */
  @Test
  void aStreamedAnswerGetsTheSameVerdict() throws IOException {
    for (int i = 0; i < Mutations.TRIES / 5; i++) {
      int disks = 8 + i % 3;
      Style style = anyStyle();
      List<Move> moves = Oracle.textbook(disks, 1, 3);
      int at = 110 + random.nextInt(moves.size() - 110);
      Move move = moves.get(at);
      switch (random.nextInt(5)) {
        case 0 -> moves.remove(at);
        case 1 -> moves.addAll(at, List.of(move, new Move(move.disk(), move.to(), move.from())));
        case 2 -> moves.subList(at, moves.size()).clear();
        default -> {}
      }
      String text = style.text(style.lines(moves));
      Report streamed = streamed(text, disks);
      Report held = checker(disks).check(text);
      assertThat(new AnswerSource(new StringReader(text), 100, 100).head().lines())
          .hasSizeLessThan(at);
      assertThat(streamed.verdict())
          .as("%s at %d: %s", style, at, streamed.message())
          .isEqualTo(held.verdict());
      if (held.verdict() != Verdict.UNREADABLE) {
        assertThat(streamed.legalMoves()).isEqualTo(held.legalMoves());
        assertThat(streamed.firstWastedMove()).isEqualTo(held.firstWastedMove());
      }
    }
  }

  private static Report streamed(String text, int disks) throws IOException {
    AnswerSource source = new AnswerSource(new StringReader(text), 100, 100);
    Distances distances = new Distances(Puzzle.tower(disks), Answers.CATALOGUE);
    return new AnswerReader(source, distances, ReadingOptions.NONE, null, AnswerReader.Cut.NONE)
        .read(Objection.ALL);
  }

  @Test
  void aSecondAnswerAfterAStreamedOneGivesNoWrongVerdict() throws IOException {
    List<String> retractions =
        List.of(
            "<answer>[[1,2],[1,2]]</answer>",
            "Final answer:\n[[1,2],[1,2]]",
            "No:\n[\n  [1, 2],\n  [1, 2]\n]",
            "</think>\nI give up.",
            "assistantfinalI give up.",
            "moves = []");
    for (int i = 0; i < Mutations.TRIES / 5; i++) {
      Style style = anyStyle();
      List<String> right = style.lines(Oracle.textbook(8, 1, 3));
      String takenBack = style.text(right) + Answers.pick(random, retractions) + "\n";
      assertThat(streamed(takenBack, 8).verdict())
          .as("%s: %s", style, i)
          .isNotIn(Verdict.OPTIMAL, Verdict.SOLVED);

      List<String> other = right.subList(0, 120 + random.nextInt(right.size() - 120));
      boolean isDraft = random.nextBoolean();
      String both =
          Answers.lines(isDraft ? other : right)
              + "-----\n"
              + Answers.lines(isDraft ? right : other);
      assertThat(streamed(both, 8).verdict())
          .as("%s: %s", style, isDraft)
          .isIn(Verdict.OPTIMAL, Verdict.SOLVED, Verdict.UNREADABLE);
    }
  }

  @Test
  void adviceWorksWhenItIsPasted() {
    Pattern advice = Pattern.compile("--(pattern|peg-names)='([^']*)'");
    for (int i = 0; i < 60; i++) {
      boolean hasStrangeNames = random.nextBoolean();
      String wording =
          Answers.pick(
              random,
              hasStrangeNames
                  ? List.of("lleva el aro {d} desde {a} hasta {b}", "{a} -> {b}")
                  : List.of("Auf {b} kommt, was auf {a} lag", "{b} recibe {d} de {a}"));
      String names =
          Answers.pick(
              random,
              hasStrangeNames
                  ? List.of("Salida Apoyo Meta", "甲 乙 丙", "S H D")
                  : List.of("A B C", "1 2 3"));
      int disks = 3 + i % 3;
      String text = Answers.lines(Answers.written(Oracle.textbook(disks, 1, 3), wording, names));
      String message = checker(disks).check(text).message();
      Matcher option = advice.matcher(message);
      assertThat(option.find()).as(message).isTrue();
      Checker advised =
          option.group(1).equals("pattern")
              ? checker(disks).withPattern(option.group(2))
              : checker(disks).withPegNames(List.of(option.group(2).split(",")));
      assertThat(advised.check(text).verdict()).as(message).isEqualTo(Verdict.OPTIMAL);
    }
  }
}
