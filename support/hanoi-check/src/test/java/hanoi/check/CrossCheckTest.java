package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.fixtures.Mutations;
import hanoi.testkit.Oracle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers among other moves. In the tables, a ¶ is a line end. */
class CrossCheckTest {
  private static final List<String> WORDINGS =
      List.of(
          "{a} -> {b}",
          "{s}. Move disk {d} from {a} to {b}",
          "{a} {b}",
          "[{d}, {a}, {b}]",
          "aro {d}: de {a} hacia {b}");

  private final Random random = new Random(36);

  private static Report check(int disks, String text) {
    return Checker.of(Puzzle.tower(disks), Answers.CATALOGUE).check(text.replace('¶', '\n'));
  }

  private static List<Move> solution(int disks) {
    return Oracle.textbook(disks, 1, 3);
  }

  private String lines(List<Move> moves, String names) {
    return Answers.lines(Answers.written(moves, Answers.pick(random, WORDINGS), names));
  }

  @Test
  void noAnswerFailsOnAPageThatHoldsASolution() {
    for (int i = 0; i < Mutations.TRIES; i++) {
      int disks = 3 + i % 3;
      String names = Answers.pick(random, List.of("A B C", "1 2 3", "0 1 2"));
      List<Move> moves = solution(disks);
      String right = lines(moves, names);
      String recap = lines(moves.subList(0, 1 + random.nextInt(moves.size())), names);
      String text =
          Answers.pick(
              random,
              List.of(
                  right + "Let me double-check the answer:¶" + recap,
                  right + "-----¶" + lines(moves, names),
                  lines(solution(disks - 1), names)
                      + "¶"
                      + right
                      + "¶"
                      + lines(solution(disks + 1), names),
                  "Enter the number of disks " + right,
                  "Goal: A -> C¶" + right,
                  disks + " " + moves.size() + "¶" + right,
                  right + disks + " " + moves.size() + "¶"));
      assertThat(check(disks, text).verdict()).as(text).isIn(Verdict.OPTIMAL, Verdict.UNREADABLE);
    }
  }

  @Test
  void aLaterLineOfMovesMustBeTheSolution() {
    for (int i = 0; i < Mutations.TRIES; i++) {
      int disks = 3 + i % 3;
      List<Move> later = Answers.perhapsSpoilt(random, disks);
      String wording =
          Answers.pick(
              random,
              List.of("{a} \\to {b}", "{a} to {b}", "({a}, {b})", "\\text{{a}} \\to \\text{{b}}"));
      String frame = Answers.pick(random, List.of("$$\\boxed{%s}$$", "So my answer would be %s."));
      String text =
          Answers.lines(Answers.written(solution(disks), WORDINGS.get(1), "A B C"))
              + frame.formatted(String.join(", ", Answers.written(later, wording, "A B C")));
      assertThat(check(disks, text).verdict())
          .as(text)
          .isEqualTo(later.equals(solution(disks)) ? Verdict.OPTIMAL : Verdict.UNREADABLE);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      A to B¶A to C¶B to C¶So it is A to C, A to B, C to B. ; lines 1 to 3 solve it, but line 4 gives other moves
      A to B¶A to C¶B to C¶Final answer:¶A to B             ; lines 1 to 3 solve it, but line 5 gives other moves
      A to B¶A to C¶B to C¶Final answer:¶```¶[]             ; lines 1 to 3 solve it, but line 6 gives an empty list
      One: [[1,2]]¶Two: [[1,3]]¶Three: [[2,3]]              ; lines 1 to 3 solve it, but line 1 is not read as a part
      [[0,1,2],[1,1,3],[0,2,3]]                             ; names another disk than the one that moves
      1. A to B¶2. A to C¶3. B to C¶4. Put it back.         ; is numbered as a step
      1. A to B¶2. Carry the big one over.¶3. B to C        ; cannot be read as a move
      Step 1: the small one first¶Step 2: A to C            ; is numbered as a step
      A -> B | B -> C¶A -> C                                ; read another way
      A to B¶A to C¶B to C¶So 2 disks go from A to C.       ; optimal
      A to B (red)¶A to C (blue)¶B to C (red)               ; optimal
      A to B¶A to C¶B to C¶C to A                           ; unfinished
      Size: A -> C¶A -> C¶C -> B                            ; illegal: move 2
      disk 1: A to B¶disk 1: A to C¶disk 1: B to C          ; illegal: move 2
      """)
  void theMessageNamesWhatDoesNotFit(String text, String expected) {
    assertThat(check(2, text).message()).contains(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(move %s %s %s)", "move(%s, %s, %s)"})
  void aPlannersSolutionIsNotFailed(String wording) {
    for (String stems : List.of("d p", "disk peg")) {
      String[] stem = stems.split(" ");
      List<Deque<String>> pegs = new ArrayList<>();
      for (int peg = 1; peg <= 3; peg++) {
        pegs.add(new ArrayDeque<>(List.of(stem[1] + peg)));
      }
      Stream.of(4, 3, 2, 1).forEach(disk -> pegs.get(0).push(stem[0] + disk));
      StringBuilder text = new StringBuilder();
      for (Move move : solution(4)) {
        Deque<String> from = pegs.get(move.from() - 1);
        Deque<String> to = pegs.get(move.to() - 1);
        String disk = from.pop();
        text.append(wording.formatted(disk, from.peek(), to.peek())).append('\n');
        to.push(disk);
      }
      assertThat(check(4, text.toString()).verdict()).isEqualTo(Verdict.UNREADABLE);
    }
  }
}
