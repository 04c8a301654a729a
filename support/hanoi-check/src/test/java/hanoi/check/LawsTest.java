package hanoi.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.fixtures.Mutations;
import hanoi.testkit.Oracle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The six laws of reading, each tried on seeded answers that are right or spoilt. */
class LawsTest {
  private static final int TRIES = Mutations.TRIES / 2;
  private static final List<String> KNOWN =
      List.of(
          "{a} -> {b}",
          "Move disk {d} from {a} to {b}",
          "{s}. {d}: {a}=>{b}",
          "{a} {b}",
          "Step {s}: {a} to {b}");
  private static final List<String> LEARNED =
      List.of("aro {d}: de {a} hacia {b}", "{d}번 원판 {a}에서 {b}로", "hop({a}, {b}).");
  private static final List<String> TITLES =
      List.of(
          "",
          "Solution:\n\n",
          "Goal: A -> C\n",
          "From A to C:\n",
          "=== Hanoi ===\n",
          "How many disks? ",
          "Height of the tower: ");
  private static final List<String> ENDS =
      List.of(
          "", "Done.\n", "Total: 15 moves\n", "move 15 times\ntook 12 ms\n", "0.01 s\n", "-----\n");

  private final Random random = new Random(21);

  /** An answer to a tower, in one wording. */
  private record Case(int disks, List<Move> moves, String wording, String names) {
    List<String> lines() {
      return Answers.written(moves, wording, names);
    }

    Checker checker() {
      return Checker.of(Puzzle.tower(disks), Answers.CATALOGUE);
    }

    String check(String text) {
      Report report = checker().check(text);
      return report.verdict().label() + " " + report.legalMoves();
    }

    String replayed() {
      return Answers.replayed(moves, disks, wording.contains("{d}"));
    }
  }

  private Case anyCase(List<String> wordings, boolean mayBeSpoilt) {
    int disks = 3 + random.nextInt(3);
    List<Move> right = Oracle.textbook(disks, 1, 3);
    List<Move> moves = mayBeSpoilt ? Answers.perhapsSpoilt(random, disks) : right;
    // An answer that is wrong from its first move is rightly doubted where anything is guessed.
    return moves.subList(0, 2).equals(right.subList(0, 2))
        ? new Case(
            disks,
            moves,
            Answers.pick(random, wordings),
            Answers.pick(random, List.of("A B C", "1 2 3")))
        : anyCase(wordings, mayBeSpoilt);
  }

  /** The pegs after a move, as a program would keep them even if the move is illegal. */
  private static List<List<Integer>> after(Move move, List<List<Integer>> pegs) {
    pegs.forEach(peg -> peg.remove((Integer) move.disk()));
    pegs.get(move.to() - 1).add(move.disk());
    return pegs;
  }

  private static String picture(int style, List<List<Integer>> pegs, int disks) {
    Function<Integer, String> spaced =
        peg -> pegs.get(peg).stream().map(Object::toString).collect(joining(" "));
    IntFunction<String> level =
        height ->
            pegs.stream()
                .map(peg -> height < peg.size() ? "  " + peg.get(height) + "  " : "  |  ")
                .collect(joining());
    return switch (style) {
      case 0 -> pegs.toString();
      case 1 -> pegs.stream().map(Object::toString).collect(joining("\n"));
      case 2 ->
          IntStream.range(0, 3)
              .mapToObj(peg -> "Peg " + (peg + 1) + ": " + spaced.apply(peg))
              .collect(joining("\n"));
      case 3 -> // sizes in the place of the disks' numbers
          pegs.stream()
              .map(peg -> peg.stream().map(disk -> 2 * disk + 1).toList().toString())
              .collect(joining("\n"));
      case 4 ->
          IntStream.range(0, 3)
              .mapToObj(peg -> "ABC".charAt(peg) + ": " + spaced.apply(peg).replace(" ", " -> "))
              .collect(joining("\n"));
      default ->
          IntStream.range(0, disks)
              .mapToObj(row -> level.apply(disks - 1 - row))
              .collect(joining("\n"));
    };
  }

  private String decorated(Case answer) {
    List<String> lines = answer.lines();
    int style = random.nextInt(14);
    if (style == 3 && answer.wording.equals("{a} {b}")) {
      return decorated(answer); // nothing would tell such rows from the moves
    }
    if (style >= 6) {
      return String.join(
              List.of("\n", "\n\n", "\n-----\n", "<br>", " ", " / ", "; ", "\r\n").get(style - 6),
              lines)
          + "\n";
    }
    List<List<Integer>> pegs =
        List.of(
            new ArrayList<>(Ints.asList(Position.tower(answer.disks, 1, 3).disksOn(1))),
            new ArrayList<>(),
            new ArrayList<>());
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                lines.get(i)
                    + "\n"
                    + picture(style, after(answer.moves.get(i), pegs), answer.disks)
                    + "\n")
        .collect(joining());
  }

  @Test
  void decorationChangesNothing() {
    List<String> wordings = Stream.concat(KNOWN.stream(), LEARNED.stream()).toList();
    List<String> changed = new ArrayList<>();
    for (int i = 0; i < TRIES; i++) {
      Case answer = anyCase(wordings, true);
      String text = Answers.pick(random, TITLES) + decorated(answer) + Answers.pick(random, ENDS);
      String plain = answer.check(Answers.lines(answer.lines()));
      if (!answer.check(text).equals(plain)) {
        changed.add(
            answer.check(text)
                + ", not "
                + plain
                + ": "
                + text.substring(0, Math.min(150, text.length())).replace("\n", "¶")
                + "\n");
      }
    }
    assertThat(changed).isEmpty();
  }

  @Test
  void formAloneDecidesWhichTextIsAMove() {
    for (int i = 0; i < TRIES; i++) {
      Case answer = anyCase(KNOWN, false);
      Move extra =
          Answers.pick(random, List.of(new Move(1, 2, 3), new Move(1, 3, 1), new Move(2, 2, 1)));
      answer.moves.add(0, extra);
      String text =
          Answers.pick(random, List.of("", "Solution:\n\n", "Enter n: ", "Goal: "))
              + String.join(Answers.pick(random, List.of("\n", "\n\n")), answer.lines());
      assertThat(answer.check(text)).as(text).isEqualTo("illegal 0");
    }
    assertThat(
            Checker.of(Puzzle.tower(2), Answers.CATALOGUE)
                .check("Goal: A -> C\nA -> B\nA -> C\nB -> C")
                .notes())
        .containsExactly("line 1 was taken for a title");
  }

  @Test
  void noMoveIsDroppedInSilence() {
    for (int i = 0; i < TRIES; i++) {
      Case right = anyCase(KNOWN, false);
      Case other =
          new Case(
              right.disks, Answers.perhapsSpoilt(random, right.disks), right.wording, right.names);
      int drafted = other.moves.size();
      String draftFirst =
          Answers.lines(other.lines()) + "No, again.\n" + Answers.lines(right.lines());
      assertThat(right.checker().check(draftFirst).notes())
          .as(draftFirst)
          .contains("lines 1 to " + drafted + " were taken for a draft");
      assertThat(right.checker().strict().check(draftFirst).verdict())
          .as(draftFirst)
          .isNotEqualTo(Verdict.OPTIMAL);

      String rightFirst =
          Answers.lines(right.lines()) + "No. Final answer:\n" + Answers.lines(other.lines());
      Report report = right.checker().check(rightFirst);
      if (drafted < right.moves.size()
          && Collections.indexOfSubList(right.moves, other.moves) >= 0) {
        assertThat(report.verdict()).as(rightFirst).isEqualTo(Verdict.OPTIMAL);
        assertThat(report.notes())
            .anyMatch(note -> note.startsWith("lines " + (right.moves.size() + 2) + " to "));
      } else {
        assertThat(report.verdict() == Verdict.OPTIMAL)
            .as(rightFirst)
            .isEqualTo(other.replayed().startsWith("optimal"));
      }
    }
  }

  @Test
  void whatTheTextStatesIsChecked() {
    for (int i = 0; i < TRIES / 5; i++) {
      Case answer =
          anyCase(
              List.of(
                  "Move disk {d} to {b} from {a}", "{b} <- {a}", "disk {d} goes onto {b} from {a}"),
              true);
      assertThat(answer.check(Answers.lines(answer.lines())))
          .as("%s", answer)
          .isEqualTo(answer.replayed());
      String backwards =
          answer.wording.replace("{a}", "{x}").replace("{b}", "{a}").replace("{x}", "{b}");
      assertThat(
              answer.check(Answers.lines(Answers.written(answer.moves, backwards, answer.names))))
          .isEqualTo("illegal 0");
      String oneDisk =
          Answers.pick(
              random, List.of("Move disk 3 from {a} to {b}", "Carry disk 2 from {a} over to {b}"));
      String names = Answers.pick(random, List.of("A B C", "Source Auxiliary Destination"));
      assertThat(answer.check(Answers.lines(Answers.written(answer.moves, oneDisk, names))))
          .as("%s %s", oneDisk, answer)
          .isEqualTo("illegal 0");
    }
  }

  @Test
  void adviceWorksWhenItIsPasted() {
    Pattern advice = Pattern.compile("--(pattern|peg-names)='([^']*)'");
    for (int i = 0; i < TRIES / 10; i++) {
      boolean hasStrangeNames = random.nextBoolean();
      Case answer =
          anyCase(
              hasStrangeNames
                  ? List.of("lleva el aro {d} desde {a} hasta {b}", "{a} -> {b}")
                  : List.of("Auf {b} kommt, was auf {a} lag", "{b} recibe {d} de {a}"),
              false);
      String names =
          hasStrangeNames
              ? Answers.pick(random, List.of("Salida Apoyo Meta", "甲 乙 丙", "S H D"))
              : answer.names;
      String text = Answers.lines(Answers.written(answer.moves, answer.wording, names));
      Report refused = answer.checker().check(text);
      Matcher option = advice.matcher(refused.message());
      assertThat(option.find()).as(refused.message()).isTrue();
      Checker advised =
          option.group(1).equals("pattern")
              ? answer.checker().withPattern(option.group(2))
              : answer.checker().withPegNames(List.of(option.group(2).split(",")));
      assertThat(advised.check(text).verdict()).as(refused.message()).isEqualTo(Verdict.OPTIMAL);
    }
  }

  @Test
  void lengthChangesNothing() {
    List<Move> moves = Oracle.textbook(13, 1, 3);
    Checker checker = Checker.of(Puzzle.tower(13), Answers.CATALOGUE);
    for (int step :
        IntStream.concat(IntStream.of(1_000, 1_001, 1_501), random.ints(4, 2, moves.size()))
            .toArray()) {
      List<String> lines = Answers.written(moves, "Step {s}: {a} -> {b}", "A B C");
      lines.addAll(step - 1, List.of("Step " + step + ": B -> B", "Sorry, that should be:"));
      Report corrected = checker.check(Answers.lines(lines));
      assertThat(corrected.verdict()).isEqualTo(Verdict.OPTIMAL);
      assertThat(corrected.notes())
          .containsExactly("line " + step + " was corrected by a later move");
      assertThat(checker.strict().check(Answers.lines(lines)).legalMoves()).isEqualTo(step - 1);
    }
  }
}
