package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.testkit.Oracle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbered steps and tables, as chat assistants write them. In the tables, a ¶ is a line end. */
class NumberedStepsTest {
  private static final String STEP = "{s}. Move disk {d} from {a} to {b}";

  private static Report check(int disks, String text) {
    return Checker.of(Puzzle.tower(disks), Answers.CATALOGUE).check(text.replace('¶', '\n'));
  }

  private static List<String> steps(int disks) {
    return Answers.written(Oracle.textbook(disks, 1, 3), STEP, "A B C");
  }

  /** In a wording, {D} is the disk's letter and {z} its size. */
  private static String written(List<Move> moves, String head, String wording, String names) {
    List<String> lines =
        Answers.written(moves, wording.replace("{D}", "<{d}>").replace("{z}", "({d}z)"), names);
    return (head + "¶" + Answers.lines(lines))
        .replace("<1>", "A")
        .replace("<2>", "B")
        .replace("<3>", "C")
        .replace("(1z)", "small")
        .replace("(2z)", "medium")
        .replace("(3z)", "large");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      Plan:¶1. Move 2 disks aside.¶2. Move disk 3 from A to C.¶In full: ; **Step {s}:** disk {d} goes from {a} to {b} ; A B C
      Rules:¶1. A larger disk never lies on a smaller one.; {s}) Lift the {z} disk off {a} and put it on {b}. ; left middle right
      Here goes.                          ; {s}. Move disk {D} from the {a} stick to the {b} stick ; leftmost middle rightmost
      Here goes.                          ; {s}. Move the {z} disk to the {b} peg                  ; left middle right
      Here goes.                          ; {s}. Put the {z} disk on {b}.                          ; A B C
      Here goes.                          ; {s}. Lift disk {d} on {a}, and place it on peg {b}.    ; 1 2 3
      Here goes.                          ; {s}. Move disk {d} on top of peg {b}                   ; A B C
      Here goes.                          ; {s}. $D_{d}: {a} → {b}$                                ; A B C
      Here goes.                          ; Move {s}: disk {d} from {a} to {b}, which is free.     ; S A D
      Here goes.                          ; {s}. Disk {D}: \\( {a} \\to {b} \\)                 ; L M R
      Pasos:                              ; {s}. Mover el disco {d} de {a} a {b}.                  ; A B C
      So:                                 ; {s}. Scheibe {d} von Stab {a} auf Stab {b}             ; 1 2 3
      So:                                 ; {s}. Move disk {d} from {a} to {b} → A=[3], B=[]       ; A B C
      | Step | Move | Disk | Note |¶|-|-|-|-| ; | {s} | {a} → {b} | {D} | now on {b} |               ; L M R
      | # | Disk | From | To |¶|-|-|-|-|      ; | **{s}** | {z} | {a} | {b} |                        ; Source Auxiliary Destination
      | Step | Move | Peg A |¶|-|-|-|         ; | {s} | Disk {d}: {a} -> {b} | 3, 2 |                ; A B C
      """)
  void getsTheVerdictOfAPlainReplay(String head, String wording, String names) {
    List<Move> moves = Oracle.textbook(3, 1, 3);
    String tail = "¶| Disks | Moves |¶|---|---|¶| 1 | 1 |¶| 2 | 3 |¶| 3 | 7 |";
    assertThat(check(3, written(moves, head, wording, names) + tail).verdict())
        .isEqualTo(Verdict.OPTIMAL);

    moves.set(3, new Move(3, 1, 2));
    Report spoilt = check(3, written(moves, head, wording, names));
    assertThat(spoilt.verdict().label() + " " + spoilt.legalMoves())
        .isEqualTo(Answers.replayed(moves, 3, true));

    moves.set(3, new Move(1, 1, 3));
    assertThat(check(3, written(moves, head, wording, names)).verdict())
        .isNotIn(Verdict.OPTIMAL, Verdict.SOLVED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      1. A to B¶2. A to B¶Sorry, that is wrong.¶2. A to C¶3. B to C                   ; optimal
      1. A to B¶2. B to C¶3. A to B¶4. C to B¶Let me redo it.¶2. A to C¶3. B to C     ; optimal
      1. A to C¶2. A to C¶Again:¶1. A to B¶2. A to C¶3. B to C                        ; optimal
      Phase 1:¶1. A to B¶2. A to C¶Phase 2:¶1. B to C                                 ; optimal
      0. A to B¶1. A to C¶2. B to C                                                   ; optimal
      1. A to B¶2. A to C¶3. B to C¶4. Done!                                          ; optimal
      1. A to B¶2. A to C¶3. B to C¶Why:¶1. Clear the way.¶2. Move disk 2 from A to C. ; optimal
      1. A to B¶2. A to C¶3. B to C¶Final answer: A→B, A→C, B→C                       ; optimal
      1. Small disk to B¶2. Large disk to C¶3. Put the small disk onto the large disk ; optimal
      | # | Move | # | Move |¶|-|-|-|-|¶| 1 | A to B | 3 | B to C |¶| 2 | A to C | | | ; optimal
      1. A to B¶2. A to C¶4. A to C                                                   ; unfinished
      1. A to B¶2. A to C¶3. B to C¶No:¶3. B to A                                     ; unreadable
      1. A to B¶2. A to C, then C to A¶3. B to C                                      ; unfinished
      1. A to B¶2. A to C, and then put it from C back on A¶3. B to C                 ; unreadable
      1. A to B¶This time B to A.¶2. A to C¶3. B to C                                 ; unreadable
      1. A to B¶2. A to C¶3. B to C¶Final list: 1→B, 2→B, 1→C                         ; unreadable
      1. A to B¶2. A to C¶3. B to C¶Final list: 1→B, 2→C, 1→C                         ; optimal
      """)
  void theNumbersSayWhichStepsCount(String text, String verdict) {
    Report report = check(2, text);
    assertThat(report.verdict().label()).as(report.message()).isEqualTo(verdict);
  }

  @Test
  void stepsOnFivePegsAreRead() {
    String text =
        "1. Disk 1 goes over to E.¶2. Disk 2 goes over to D.¶3. Put disk 1 onto disk 2."
            .replace('¶', '\n');
    assertThat(Checker.of(Puzzle.tower(2, 1, 4, 5), Answers.CATALOGUE).check(text).verdict())
        .isEqualTo(Verdict.OPTIMAL);
  }

  /** Every three moves are tried, and compared with a plain search of the solution's text. */
  @Test
  void threeLaterMovesPassOnlyIfTheyQuoteTheSolution() {
    List<String> pairs = List.of("A to B", "A to C", "B to A", "B to C", "C to A", "C to B");
    String solution =
        String.join(", ", Answers.written(Oracle.textbook(6, 1, 3), "{a} to {b}", "A B C"));
    for (List<String> three : Lists.cartesianProduct(pairs, pairs, pairs)) {
      String later = String.join(", ", three);
      assertThat(
              check(6, Answers.lines(steps(6)) + "That is wrong. Instead do " + later + ".")
                  .verdict())
          .as(later)
          .isEqualTo(solution.contains(later) ? Verdict.OPTIMAL : Verdict.UNREADABLE);
    }
  }

  @Test
  void theMovesOfTheLargestDisksQuoteTheSolution() {
    String recap = "The three largest go A to C, A to B, C to B, A to C, B to A, B to C, A to C.";
    assertThat(check(6, Answers.lines(steps(6)) + recap).verdict()).isEqualTo(Verdict.OPTIMAL);
  }

  @ParameterizedTest
  @CsvSource({
    "Move disk 3 from A to C",
    "Move the largest disk from A to C",
    "Move disk 3 to C",
    "Move the largest disk"
  })
  void stepsThatOnlyHeadTheirMovesAreNoMoves(String middleTitle) {
    List<String> moves =
        Answers.written(Oracle.textbook(3, 1, 3), "- Move disk {d} from {a} to {b}", "A B C");
    String text =
        String.join(
            "¶",
            "**Step 1: Move 2 disks from A to B**",
            Answers.lines(moves.subList(0, 3)),
            "**Step 2: " + middleTitle + "**",
            moves.get(3),
            "**Step 3: Move 2 disks from B to C**",
            Answers.lines(moves.subList(4, 7)));
    assertThat(check(3, text).verdict()).isEqualTo(Verdict.OPTIMAL);
    assertThat(check(3, text.replace("disk 2 from B", "disk 2 from A")).verdict())
        .isEqualTo(Verdict.ILLEGAL);
  }
}
