package hanoi.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;

import hanoi.api.Catalogue;
import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.api.Solution;
import hanoi.io.text.Json;
import hanoi.testkit.Oracle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
  private static final Catalogue CATALOGUE = Catalogue.of(CheckerTest.class.getClassLoader());

  private static Report check(Puzzle puzzle, String answer) {
    return Checker.of(puzzle, CATALOGUE).check(answer.replace('¶', '\n'));
  }

  @ParameterizedTest
  @CsvSource({
    "1 2¶1 3¶2 3, OPTIMAL, 3",
    "1 3¶3 2¶1 3¶2 3, SOLVED, 4",
    "1 2¶1 3¶2 3¶3 1, UNFINISHED, 4",
    "1 2¶1 3¶2 3¶1 2, ILLEGAL, 3",
    "1 2¶1 2¶1 ?, ILLEGAL, 1",
    "1 2¶1 ?¶1 2, UNREADABLE, 1"
  })
  void theFirstFaultDecides(String answer, Verdict verdict, long legal) {
    Report report = check(Puzzle.tower(2), answer);
    assertThat(report.verdict()).isEqualTo(verdict);
    assertThat(report.legalMoves()).isEqualTo(legal);
  }

  @ParameterizedTest
  @CsvSource({
    "A -> D, no-such-peg, there is no peg D; the pegs are A to C",
    "Move disk 9 from A to B, no-such-disk, there is no disk 9",
    "A -> A, same-peg, peg A",
    "B -> C, empty-peg, peg B is empty",
    "Move disk 3 from A to B, not-on-top, disk 3 is not on top of peg A; disk 2 is",
    "A -> C, larger-on-smaller, disk 2 cannot go on the smaller disk 1 on peg C"
  })
  void explainsAnIllegalMoveInTheAnswersOwnTerms(String move, String reason, String message) {
    Report report = check(Puzzle.tower(3), "¶A -> C¶" + move);
    assertThat(report.reason()).contains(reason);
    assertThat(report.line()).hasValue(3);
    assertThat(report.message()).contains(message);
    assertThat(report.remaining()).contains(BigInteger.valueOf(6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2,1// | 2,1// | 2,1//¶ | OPTIMAL",
        "2,1// | 2/1/ | 2,1//¶2/1/¶ | OPTIMAL",
        "3/2/1 | 3,2//1 | 3/2/1¶3,2//1¶ | OPTIMAL",
        "/2/4,3,1 | 1/2/4,3 | [] [2] [4, 3, 1]¶[1] [2] [4, 3]¶ | OPTIMAL",
        "/3/2,1 | /3,2/1 | 1 <-- 3 : 1¶2 <-- 3 : 2¶3 <-- 1 : 1¶ | UNREADABLE",
        "2,1// | /1/2 | 2,1//¶/1/2¶ | UNREADABLE"
      })
  void aShortAnswerIsReadRightlyOrRefused(String from, String to, String answer, Verdict verdict) {
    assertThat(check(Puzzle.between(Position.parse(from), Position.parse(to)), answer).verdict())
        .isEqualTo(verdict);
  }

  @Test
  void positionsAreReadWhateverThePegsAreCalledOrHowTheyAreOrdered() {
    Checker checker = Checker.of(Puzzle.tower(2), CATALOGUE);
    assertThat(
            checker
                .withPegNames(List.of("3", "2", "1"))
                .check("2,1//\n2/1/\n/1/2\n//2,1\n")
                .verdict())
        .isEqualTo(Verdict.OPTIMAL);
    assertThat(checker.check("A: 2 C: B: 1\nA: C: 2 B: 1\nA: C: 2 1 B:\n").verdict())
        .isEqualTo(Verdict.OPTIMAL);
  }

  @Test
  void pegsMayBeCalledFromAndTo() {
    Checker checker =
        Checker.of(Puzzle.tower(2), CATALOGUE).withPegNames(List.of("from", "via", "to"));
    for (String wording : List.of("Move disk {d} from {a} to {b}", "{a} {b}", "{a} to {b}")) {
      String answer =
          Answers.lines(Answers.written(Oracle.textbook(2, 1, 3), wording, "from via to"));
      assertThat(checker.check(answer).verdict()).as(answer).isEqualTo(Verdict.OPTIMAL);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"B to D", "D to B", "A to D", "C to R"})
  void oneMoveDoesNotRenameThePegs(String move) {
    assertThat(check(Puzzle.tower(1), move).reason()).contains("no-such-peg");
  }

  @Test
  void anEarlyFaultIsToldInAGuessedWording() {
    Report report =
        check(
            Puzzle.tower(3),
            "Ring 1 von A nach C¶Ring 2 von A nach C¶Ring 1 von C nach B¶Ring 3 von A nach C");
    assertThat(report.message()).startsWith("illegal: move 2");
  }

  @Test
  void aMessageShowsNoPlaceholderForAList() {
    assertThat(check(Puzzle.tower(2), "A to B¶A to C¶B to C¶So: moves = [[1,2],[1,2]]").message())
        .contains("moves = […]");
  }

  @Test
  void aSlotThatAPatternRepeatsMustAgree() {
    Checker checker =
        Checker.of(Puzzle.tower(1), CATALOGUE).withPattern("{from} {to} (from {from})");
    assertThat(checker.check("A C (from A)").verdict()).isEqualTo(Verdict.OPTIMAL);
    assertThat(checker.check("A C (from B)").verdict()).isEqualTo(Verdict.UNREADABLE);
  }

  @Test
  void leavesTheCallersStreamOpen() throws IOException {
    InputStream answer = spy(new ByteArrayInputStream("1 3\n".getBytes(UTF_8)));
    assertThat(Checker.of(Puzzle.tower(1), CATALOGUE).check(answer).verdict())
        .isEqualTo(Verdict.OPTIMAL);
    verify(answer, never()).close();
  }

  @Test
  void checksTheLibrarysOwnMoves() {
    Checker checker = Checker.of(Puzzle.tower(3), CATALOGUE);
    Solution solution = CATALOGUE.solver("gather").get().solve(Puzzle.tower(3));
    assertThat(checker.check(solution).verdict()).isEqualTo(Verdict.OPTIMAL);
    Report illegal = checker.check(List.of(new Move(1, 1, 3), new Move(3, 1, 2)));
    assertThat(illegal.message())
        .isEqualTo("illegal: move 2: disk 3 is not on top of peg 1; disk 2 is");
    assertThat(illegal.line()).isEmpty();
    assertThat(checker.check(List.of(new Move(-1, 1, 3))).reason()).contains("no-such-disk");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2¶1 3¶2 3¶...", "[[1,2],[1,3],[2,3]", "1 2¶1 3¶2 3¶So:¶1 3"})
  void aStrictCheckerPassesNoGapOpenListOrRecap(String answer) {
    Checker checker = Checker.of(Puzzle.tower(2), CATALOGUE);
    assertThat(checker.check(answer.replace('¶', '\n')).verdict()).isEqualTo(Verdict.OPTIMAL);
    assertThat(checker.strict().check(answer.replace('¶', '\n')).verdict())
        .isIn(Verdict.UNREADABLE, Verdict.ILLEGAL);
  }

  @Test
  void eitherOfTwoShortestPathsIsOptimal() {
    int[] none = {};
    Puzzle tie =
        Puzzle.between(
            Position.of(new int[] {2}, none, new int[] {1}),
            Position.of(new int[] {1}, none, new int[] {2}));
    for (String answer : List.of("3 2¶1 3¶2 1", "1 2¶3 1¶2 3")) {
      assertThat(check(tie, answer).verdict()).isEqualTo(Verdict.OPTIMAL);
      assertThat(check(tie, answer).firstWastedMove()).isEmpty();
    }
  }

  @Test
  void anyTowerSolvesAFreeGoal() {
    Puzzle puzzle = Puzzle.gather(Position.of(new int[] {2}, new int[] {1}, new int[0]));
    assertThat(check(puzzle, "2 1").verdict()).isEqualTo(Verdict.OPTIMAL);
    assertThat(check(puzzle, "1 3¶2 3").verdict()).isEqualTo(Verdict.SOLVED);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4})
  void theDistanceToAnyOtherPegIsThatOfTheNearest(int pegs) {
    Puzzle puzzle = Puzzle.towerToAnyOtherPeg(4, 1, pegs);
    assertThat(check(puzzle, "").verdict()).isEqualTo(Verdict.UNFINISHED);
    Random random = new Random(pegs);
    Position here = puzzle.start();
    List<Move> walk = new ArrayList<>();
    for (int made = 0; made < 40; made++) {
      walk.add(Answers.pick(random, Oracle.legalMoves(here)));
      here = Oracle.after(here, walk.get(made));
      Map<Position, Integer> distances = Oracle.distances(here, puzzle.rules());
      int nearest =
          IntStream.rangeClosed(2, pegs)
              .map(peg -> distances.get(Position.tower(4, peg, pegs)))
              .min()
              .orElseThrow();
      assertThat(Checker.of(puzzle, CATALOGUE).check(walk).remaining())
          .contains(BigInteger.valueOf(nearest));
    }
  }

  @Test
  void believesASolverOnlyAsFarAsItClaims() {
    Report presumed = check(Puzzle.tower(30, 1, 5, 5), "1 2");
    assertThat(presumed.shortest()).contains(BigInteger.valueOf(271)); // OEIS A007665
    assertThat(presumed.notes()).anyMatch(note -> note.contains("presumed"));
    assertThat(presumed.remaining()).isEmpty();
    Report unknown =
        Checker.of(Puzzle.tower(1), Catalogue.of(ClassLoader.getPlatformClassLoader()))
            .check("1 3");
    assertThat(unknown.verdict()).isEqualTo(Verdict.SOLVED);
    assertThat(unknown.shortest()).isEmpty();
  }

  @Test
  void holdsAnAnswerToThePuzzlesRules() {
    Puzzle cyclic = Puzzle.tower(2).under(Rules.cyclic(3));
    assertThat(check(cyclic, "1 2¶2 1").reason()).contains("forbidden-move");
    assertThat(check(cyclic, "3 2").reason()).contains("forbidden-move"); // before empty-peg
    assertThat(check(cyclic, "2 2").reason()).contains("same-peg");
    assertThat(check(cyclic, "1 2¶2 3¶3 1").firstWastedMove()).hasValue(3);
    assertThat(check(cyclic, "1 2¶2 3¶No, again:¶1 2").legalMoves()).isEqualTo(3);
  }

  @Test
  void distancesAgreeWithASearchOnRandomWalksUnderAnyRules() {
    Random random = new Random(8);
    for (int walk = 0; walk < 60; walk++) {
      int pegs = 3 + walk % 2;
      Rules rules = walk % 3 == 0 ? Rules.standard(pegs) : Oracle.randomRules(random, pegs);
      Puzzle puzzle =
          Puzzle.between(Oracle.scattered(random, 4, pegs), Oracle.scattered(random, 4, pegs))
              .under(rules);
      Function<Position, Integer> distance =
          from -> Oracle.distances(from, rules).get(puzzle.goal());
      Position here = puzzle.start();
      OptionalLong wasted = OptionalLong.empty();
      StringBuilder answer = new StringBuilder();
      for (int made = 1; made <= 6; made++) {
        List<Move> moves =
            Oracle.legalMoves(here).stream()
                .filter(move -> rules.allows(move.from(), move.to()))
                .toList();
        Move move = moves.get(random.nextInt(moves.size()));
        Position next = Oracle.after(here, move);
        wasted =
            wasted.isEmpty() && distance.apply(next) >= distance.apply(here)
                ? OptionalLong.of(made)
                : wasted;
        here = next;
        answer.append(move.from() + " " + move.to() + "\n");
      }
      Report report = check(puzzle, answer.toString());
      assertThat(report.position()).isEqualTo(here);
      Position last = here;
      assertThat(
              report.nextMove().map(move -> distance.apply(Oracle.after(last, move)) + 1).orElse(0))
          .isEqualTo(distance.apply(here));
      assertThat(report.remaining()).contains(BigInteger.valueOf(distance.apply(here)));
      assertThat(report.firstWastedMove()).isEqualTo(wasted);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
  A B¶A C¶B C                                  | 3 | COMPLETE
  Go:¶A B¶The last 2 moves:¶A C¶B C            | 3 | COMPLETE
  A B¶A C¶...                                  | 2 | ELIDED
  1. A B¶2. A C¶Later:¶7. A B                  | 2 | ELIDED
  [[1,2], ...]                                 | 1 | ELIDED
  A -> B¶A -                                   | 1 | CUT_OFF
  [[1,2],[1,                          | 1 | CUT_OFF
      disk,from,to¶1,1,2¶2,1,             | 1 | CUT_OFF
  ''                                           | 0 | EMPTY
  """)
  void judgesAnAnswerAsFarAsItsFirstGap(String answer, long legal, Ending ending) {
    Report report = check(Puzzle.tower(2), answer);
    assertThat(report.legalMoves()).isEqualTo(legal);
    assertThat(report.ending()).contains(ending);
  }

  @Test
  void namesTheOptionThatWouldHelp() {
    Checker checker = Checker.of(Puzzle.tower(2), CATALOGUE);
    assertThat(checker.check("0 1\n0 2\n1 2").notes()).anyMatch(note -> note.contains("from 0"));
    assertThat(checker.check("A C\nA B\nC B").notes()).anyMatch(note -> note.endsWith("--to=B"));
    assertThat(checker.check("S H\nS D\nH D").message()).contains("line 1", "--peg-names");
    assertThat(checker.withPegNames(List.of("S", "H", "D")).check("S H\nS D\nH D").verdict())
        .isEqualTo(Verdict.OPTIMAL);
    assertThat(checker.check("10 11\n10 12\n11 12").message()).endsWith("--peg-names='10,11,12'");
    assertThat(checker.check("S H\nS D\nH D").message()).contains("makes D the goal");
    assertThat(checker.advising(Audience.GRADE).check("S H\nS D\nH D").message())
        .endsWith("\"peg_names\": \"S,H,D\"");
    assertThat(checker.advising(Audience.GRADE).check("A C\nA B\nC B").notes())
        .anyMatch(note -> note.endsWith("\"to\": \"B\""));
    assertThat(
            checker
                .check("leftmost to middle\nleftmost to rightmost\nmiddle to rightmost")
                .verdict())
        .isEqualTo(Verdict.OPTIMAL);
    assertThat(checker.check("Ficha 1 hacia B\nFicha 2 hacia C\nFicha 1 hacia C").message())
        .endsWith("--pattern='{disk} hacia {to}'");
    assertThat(checker.check("Piece 1 to peg 2\nPiece 2 to peg 3\nPiece 1 to peg 3").message())
        .endsWith("--pattern='{disk} to peg {to}'");
    String fromZero = "disk 0: A->B\ndisk 1: A->C\ndisk 0: B->C";
    assertThat(checker.check(fromZero).message()).endsWith("--pattern='disk {}: {from}->{to}'");
    assertThat(checker.withPattern("disk {}: {from}->{to}").check(fromZero).verdict())
        .isEqualTo(Verdict.OPTIMAL);
  }

  @ParameterizedTest
  @CsvSource({
    "1 to 2¶2 to 3¶1 to 3, optimal",
    "1 to 2¶1 to 3¶1 to 2¶2 to 3¶1 to 3, solved",
    "2 to 3, disk 2 is not on top of peg 1",
    "1 to 3¶2 to 3, cannot go on the smaller disk 1",
    "1 to 1, the same peg",
    "7 to 2, there is no disk 7",
    "0 to 2, there is no disk 0",
    "1 to 2¶2 to 4, there is no peg 4"
  })
  void aDiskLeavesThePegThatItIsOnIfThePatternHasNoSource(String lines, String expected) {
    Checker checker = Checker.of(Puzzle.tower(2), CATALOGUE).withPattern("{disk} to {to}");
    assertThat(checker.check(lines.replace('¶', '\n')).message()).contains(expected);
  }

  @ParameterizedTest
  @ValueSource(bytes = {0, (byte) 0xa0})
  void aDamagedByteIsNoSpace(byte damage) throws IOException {
    Report report =
        Checker.of(Puzzle.tower(1), CATALOGUE)
            .check(new ByteArrayInputStream(new byte[] {'1', damage, '3'}));
    assertThat(report.message()).startsWith("unreadable").contains("not UTF-8");
  }

  @Test
  void thePositionAndTheNextMoveNameThePegsAsTheOptionsDo() {
    Checker checker = Checker.of(Puzzle.tower(2), CATALOGUE);
    assertThat(Json.of(checker.check("0 1").toMap()))
        .endsWith("\"position\":[[2],[1],[]],\"next_move\":{\"disk\":2,\"from\":1,\"to\":3}}");
    assertThat(Json.of(checker.withFirstPeg(0).check("0 1").toMap()))
        .contains("\"from\":0,\"to\":2}");
    assertThat(Json.of(checker.withPegNames(List.of("S", "H", "D")).check("S H").toMap()))
        .contains("\"from\":\"S\",\"to\":\"D\"}");
    assertThat(checker.check("A B").toString()).contains("next move: disk 2 from peg A to peg C");
    assertThat(Checker.of(Puzzle.tower(65), CATALOGUE).check("1 3").toMap())
        .containsEntry("position", null)
        .containsEntry("next_move", null);
  }
}
