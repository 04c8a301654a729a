package hanoi.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.fixtures.Mutations;
import hanoi.testkit.Oracle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What programs print. Each answer gets the verdict of a plain replay, or none. */
class StylesTest {
  private static final List<String> WORDS =
      List.of(
          "schiebe", "von", "nach", "anneau", "vers", "кольцо", "на", "원판", "에서", "移动", "到",
          "carry", "hop", "off", "Move", "disk", "peg");
  private static final List<String> MARKS =
      List.of(":", "->", "=>", ",", "|", "-", ">", "~", "==>", "@");
  private static final List<String> NAMES =
      List.of(
          "1 2 3",
          "0 1 2",
          "A B C",
          "a b c",
          "X Y Z",
          "L M R",
          "left middle right",
          "P1 P2 P3",
          "towerA towerB towerC",
          "src aux dst");
  private static final List<String> BANNERS =
      List.of(
          "",
          "",
          "Tower of Hanoi\n\n",
          "N = 4\n",
          "Enter the number of disks: ",
          "How many? 4\n",
          "=== 4 disks, from A to C ===\n",
          "원판 수: ");
  private static final List<String> FOOTERS =
      List.of("", "", "Done.\n", "Total moves: 15\n", "\nTook 0.01 s\n");

  private static String checked(String answer, int disks) {
    Report report = Checker.of(Puzzle.tower(disks), Answers.CATALOGUE).check(answer);
    if (report.verdict() == Verdict.UNREADABLE) {
      assertThat(report.message()).contains(" --");
      return "unreadable";
    }
    return report.verdict().label() + " " + report.legalMoves();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      Move disk {d} from source {a} to destination {b}                 ; A B C
      Move disk 1 from rod {a} to rod {b}@@Move disk {d} from {a} to {b} ; A B C
      Disk {d} moved from {a} to {b}                                   ; src aux dest
      Moving disk {d} from tower '{a}' to tower '{b}'.                 ; left center right
      Move top disk from {a} to {b} using {v}                          ; A B C
      {d}번을 {a}에서 {b}으로@@{d}번을 {a}에서 {b}로                    ; 1 2 3
      Move disk {d} from the {a} rod to the {b} rod                    ; left middle right
      Move {d} from {a} to {b}                                         ; Start Temp End
      move {d} from {a} to {b}                                         ; Source Helper Destination
      {s}) {a} ---> {b}                                                ; 1 2 3
      [{s}] disk {d}: {a} => {b}                                       ; A B C
      #{s} {a} -> {b}                                                  ; A B C
      Step {s} : Disk {d} : {a} to {b}                                 ; A B C
      Move #{s}: disk {d}, {a} -> {b}                                  ; 0 1 2
      {a} {b} {d}                                                      ; A B C
      {a}->{d}->{b}                                                    ; a b c
      {a}->{d}->{b}                                                    ; 1 2 3
      {a}{b}                                                           ; a b c
      {a}:{b}                                                          ; 1 2 3
      Move disk ({d}) from ({a}) to ({b})                              ; 1 2 3
      Move disk <{d}> from <{a}> to <{b}>                              ; A B C
      No.{d} disk: {a}->{b}                                            ; a b c
      ('{a}', '{b}')                                                   ; left middle right
      From: {a}, To: {b}                                               ; A B C
      {"from": {a}, "to": {b}, "disk": {d}}                            ; 0 1 2
      Move(disk={d}, source='{a}', target='{b}')                       ; A B C
      from {a} move disk {d} to {b}                                    ; 1 2 3
      Take disk {d} from pole {a} and put it on pole {b}               ; 1 2 3
      Move the {d}th disk from {a} to {b}                              ; A B C
      Move disk of size {d} from {a} to {b}                            ; Peg1 Peg2 Peg3
      Move disk {d} from {a} to {b}¶-----                              ; A B C
      Move disk {d} from {a} to {b}¶                                   ; A B C
      {a} -> {b}¶Count: {s}                                            ; A B C
      Moving...¶{a} -> {b}                                             ; A B C
      Mover disco 1 de {a} para {b}@@Mover o disco {d} de {a} para {b} ; A B C
      Sposta il disco {d} da {a} a {b}                                 ; A B C
      把 {d} 从 {a} 移到 {b}                                           ; 1 2 3
      第{s}次移动：{d}号盘子，{a}-->{b}                                ; A B C
      {d}번 원반을 {a}에서 {b}로 이동                                  ; 1 2 3
      円盤{d}を{a}から{b}へ移動                                        ; A B C
      Переложить диск {d} с {a} на {b}                                 ; 1 2 3
      انقل القرص {d} من {a} إلى {b}                                    ; A B C
      <li>Move disk {d} from {a} to {b}</li>                           ; A B C
      12:00:07 INFO Hanoi - move {d} from {a} to {b}                   ; A B C
      """)
  void readsAStyleRightAndSpoilt(String line, String names) {
    for (int disks = 3; disks <= 5; disks++) {
      List<Move> moves = Oracle.textbook(disks, 1, 3);
      String answer = Answers.lines(Answers.written(moves, line, names));
      assertThat(checked(answer, disks)).as(answer).isEqualTo("optimal " + moves.size());
      Move fourth = moves.get(3);
      moves.set(3, new Move(fourth.disk(), fourth.from(), 6 - fourth.from() - fourth.to()));
      answer = Answers.lines(Answers.written(moves, line, names));
      assertThat(checked(answer, disks)).as(answer).isEqualTo("illegal 3");
    }
  }

  @Test
  void aBannerAsLongAsAMoveIsNoMove() {
    String moves =
        Answers.lines(
            Answers.written(Oracle.textbook(3, 1, 3), "move {a} to {b}", "source spare target"));

    assertThat(checked("The Towers of Hanoi\n" + moves + "That is all folks\n", 3))
        .isEqualTo("optimal 7");
  }

  @Test
  void bareMovesAmongOtherBareNumbersAreRefused() {
    assertThat(checked("1 2\n[5]\n[3]\n1 3\n[3]\n[5]\n2 3\n[5, 3]\n", 2)).isEqualTo("unreadable");
  }

  private static String randomLine(Random random) {
    List<String> slots = new ArrayList<>(List.of("{a}", "{b}"));
    if (random.nextBoolean()) {
      slots.add(random.nextInt(4) == 0 ? random.nextInt(3) : 0, "{d}");
    }
    if (random.nextInt(3) == 0) {
      slots.add(0, "{s}");
    }
    StringBuilder line =
        new StringBuilder(
            random.nextBoolean() ? Answers.pick(random, WORDS.subList(0, 15)) + " " : "");
    for (String slot : slots) {
      String after = Answers.pick(random, random.nextBoolean() ? WORDS.subList(0, 14) : MARKS);
      line.append(slot)
          .append(' ')
          .append(
              slot.equals(slots.get(slots.size() - 1)) && random.nextBoolean() ? "" : after + " ");
    }
    return line.toString();
  }

  @Test
  void anySequenceInARandomPatternGetsTheVerdictOfAReplayOrNone() {
    Random random = new Random(12);
    List<String> misread = new ArrayList<>();
    int refused = 0;
    for (int i = 0; i < Mutations.TRIES; i++) {
      int disks = 3 + random.nextInt(3);
      List<Move> moves = Answers.perhapsSpoilt(random, disks);
      String line = randomLine(random);

      String answer =
          Answers.pick(random, BANNERS)
              + Answers.lines(Answers.written(moves, line, Answers.pick(random, NAMES)))
              + Answers.pick(random, FOOTERS);
      String verdict = checked(answer, disks);
      refused += verdict.equals("unreadable") ? 1 : 0;
      if (!verdict.equals("unreadable")
          && !verdict.equals(Answers.replayed(moves, disks, line.contains("{d}")))) {
        misread.add(
            line
                + ": "
                + verdict
                + ", not "
                + Answers.replayed(moves, disks, line.contains("{d}"))
                + " in "
                + answer.lines().limit(9).collect(joining("¶"))
                + "\n");
      }
    }
    assertThat(misread).isEmpty();
    assertThat(refused).isLessThan(Mutations.TRIES / 12);
  }
}
