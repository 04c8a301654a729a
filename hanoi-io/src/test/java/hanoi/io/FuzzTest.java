package hanoi.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Optimality;
import hanoi.api.Puzzle;
import hanoi.api.Solver;
import hanoi.io.check.Checker;
import hanoi.io.check.Report;
import hanoi.io.check.SearchingSolver;
import hanoi.io.grade.Grader;
import hanoi.io.picture.Screen;
import hanoi.io.puzzle.NumberScanner;
import hanoi.io.puzzle.PuzzleFile;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.report.TextReport;
import hanoi.io.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Mutated and random text. For a longer run, pass -Djqwik.tries.default=1000000. */
class FuzzTest {
  private static final List<Solver> SOLVERS = List.of(new SearchingSolver(Optimality.PROVEN));
  private static final String[] PIECES =
      ("[~]~[[~]]~(~)~,~ ~\n~\r~\n\n~0~1~2~3~9999999999999999999999~-~->~.~...~#~//~/~:~|~A~c~x~to~from"
              + "~Move disk ~peg~<think>~</think>~<answer>~</answer>~```~\"~{~}~→~\0~\033~\ufeff~😀~\\")
          .split("~");
  private static final List<String> ANSWERS =
      List.of(
          "",
          "3\n1 2\n1 3\n2 3\n",
          "So:\n1. Move disk 1 from A to B (top)\n2. Move disk 2 from A to C\nNo:\n1: A -> B\n",
          "<think>a</think><answer>moves = [[1, 0, 1], # one\n [2, 0, 2], ...]</answer>",
          "[[1,2],[1,3],[2,3]]",
          "| disk | from | to |\n|--|--|--|\n| 1 | A | B |\n(1,3), (2,3)\n");

  private static byte[] mutated(Random random, List<String> samples) {
    StringBuilder text = new StringBuilder(samples.get(random.nextInt(samples.size())));
    for (int edits = 1 << random.nextInt(6); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(
          at,
          at + random.nextInt(3),
          random.nextInt(4) == 0 ? "" : PIECES[random.nextInt(PIECES.length)]);
    }
    byte[] bytes = text.toString().getBytes(UTF_8);
    while (bytes.length > 0 && random.nextInt(4) == 0) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    return bytes;
  }

  private static void assertSafe(String message) {
    assertThat(message).hasSizeLessThan(2_000).doesNotContainPattern("[\\p{Cc}&&[^\n]]");
  }

  private static Report check(byte[] answer) throws IOException {
    return new Checker(Puzzle.tower(2), OptionalInt.empty(), SOLVERS)
        .check(new ByteArrayInputStream(answer));
  }

  @Property(seed = "1")
  void anyAnswerGetsAReport(@ForAll Random random) throws IOException {
    assertSafe(TextReport.of(check(mutated(random, ANSWERS)), Screen.PLAIN));
  }

  @Property(seed = "2")
  void anyPuzzleFileIsReadOrRefused(@ForAll Random random) throws IOException {
    byte[] text = mutated(random, List.of("3", "4\n2 0 2\n4 1\n\n3 2 # end\n"));
    try {
      PuzzleFile file = PuzzleFile.read(NumberScanner.of(new ByteArrayInputStream(text)));
      assertThat(file.layout() == null || file.layout().disks() == file.disks()).isTrue();
    } catch (BadInputException e) {
      assertSafe(e.getMessage());
    }
  }

  @Property(seed = "3")
  void anyPositionIsReadOrRefused(@ForAll Random random) {
    String text = new String(mutated(random, List.of("3,2/1/", "[[3,2],[1],[]]", "[[]]")), UTF_8);
    try {
      Puzzle puzzle = new PuzzleOptions("", text, null, null, OptionalInt.empty()).resolve(null);
      assertThat(puzzle.goal().isTower()).isTrue();
    } catch (BadInputException e) {
      assertSafe(e.getMessage());
    }
  }

  @Property(seed = "4")
  void anyRowGetsOneObject(@ForAll Random random) throws IOException {
    String row = "{\"id\":[1,\"a\"],\"from\":[[2],[1],[]],\"to\":\"C\",\"answer\":\"1 3\\n2 3\"}";
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Grader(puzzle -> SOLVERS)
        .grade(new ByteArrayInputStream(mutated(random, List.of(row))), out);
    assertThat(out.toString(UTF_8).lines())
        .allMatch(line -> line.matches("\\{\"id\":\\p{ASCII}*}"));
  }

  /** Anything that recursed or backtracked on these would overflow the stack or never end. */
  @Example
  void longRunsOfOnePieceAreRead() throws IOException {
    for (String piece : PIECES) {
      for (String around : List.of("%s", "1 2\n%s", "So [[1,2],%s")) {
        assertSafe(
            TextReport.of(
                check(around.formatted(piece.repeat(70_000)).getBytes(UTF_8)), Screen.PLAIN));
      }
    }
  }
}
