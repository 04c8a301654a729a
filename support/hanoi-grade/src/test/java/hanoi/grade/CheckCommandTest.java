package hanoi.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Catalogue;
import hanoi.api.MoveSink;
import hanoi.api.Puzzle;
import hanoi.api.SinkRequest;
import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import hanoi.testkit.Oracle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  private static final Catalogue CATALOGUE = Catalogue.of(CheckCommandTest.class.getClassLoader());

  @ParameterizedTest
  @ValueSource(strings = {"pairs", "json", "triples", "words", "positions"})
  void readsBackWhateverAFormatWritesAsOptimal(String format) {
    Random random = new Random(7);
    List<Puzzle> puzzles =
        new ArrayList<>(List.of(Puzzle.tower(0), Puzzle.tower(2), Puzzle.tower(17)));
    for (int disks = 1; disks < 200; disks++) {
      puzzles.add(
          Puzzle.between(
              Oracle.scattered(random, disks % 10, 3), Oracle.scattered(random, disks % 10, 3)));
    }
    for (Puzzle puzzle : puzzles) {
      ByteArrayOutputStream answer = new ByteArrayOutputStream();
      MoveSink sink = CATALOGUE.format(format).get().open(SinkRequest.of(puzzle, answer));
      CATALOGUE.solver("gather").get().solve(puzzle).play(sink);
      sink.finish();
      String line =
          "check --optimal --from="
              + puzzle.start().toSlashes()
              + " --to="
              + puzzle.goal().toSlashes();
      assertThat(Run.of(line, answer.toString(UTF_8)).result()).startsWith("optimal");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          check                     | both be on stdin
          grade --pegs=4            | not for hanoi grade
          grade --keep=verdict      | already has the key
          generate                  | needs a number of disks
          generate --judge=boj-1914 | needs --out
          """)
  void refuses(String line, String mention) {
    Run.of(line, "3").assertFails(2, mention);
  }

  @Test
  void comparesAnOutputWithAJudges() {
    assertThat(Run.of("check 1 --judge=boj-1914", "1 1 3").result()).isEqualTo("accepted\n");
  }

  @Test
  void gradeTakesFilesAndFoldersAndNamesThePuzzlesWithoutARow(@TempDir Path folder)
      throws IOException {
    Path puzzles =
        Jars.write(
            folder.resolve("run/puzzles.jsonl"),
            "{\"id\":1,\"disks\":1}\n{\"id\":2,\"disks\":1}\n{\"id\":\"lost\",\"disks\":1}\n");
    Jars.write(folder.resolve("run/a.json"), "{\n  \"id\": 1,\n  \"answer\": \"1 3\"\n}");
    Jars.write(folder.resolve("run/log.txt"), "started");
    Path more = Jars.write(folder.resolve("more"), "{\"id\":2,\"answer\":\"1 2\"}");
    Run run = Run.of("grade --puzzles=" + puzzles + " " + folder.resolve("run") + " " + more);
    assertThat(run.result()).hasLineCount(2);
    assertThat(run.err())
        .contains("log.txt", "'lost'", "1 optimal", "1 unfinished", "1 puzzle got no row");
  }

  @Test
  void checksManyFilesAndGoesOnAfterOneThatIsMissing(@TempDir Path folder) throws IOException {
    Path right = Files.writeString(folder.resolve("right"), "1 3\n");
    Path wrong = Files.writeString(folder.resolve("wrong"), "1 1\n");
    Run run = Run.of("check --from=1// --csv " + right + " absent " + wrong);
    assertThat(run.out().lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).startsWith(right + ",optimal,1,1,0,,"),
            row -> assertThat(row).startsWith("absent,error,,,,,"),
            row -> assertThat(row).startsWith(wrong + ",illegal,0,1,1,,"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(Run.of("check 1 " + right + " " + wrong).status()).isOne();
    Path puzzle = Files.writeString(folder.resolve("puzzle"), "1\n");
    assertThat(Run.of("check --from=1// " + puzzle, "1 3").result()).startsWith("optimal");
  }

  @Test
  void aStudentWithAnEmptyFolderGetsARow(@TempDir Path folder) throws IOException {
    Jars.write(folder.resolve("kim/answer.txt"), "1 3\n");
    Files.createDirectory(folder.resolve("lee"));
    Run run = Run.of("check 1 --csv " + folder);
    assertThat(run.out()).contains("answer.txt,optimal", "lee,no answer,,,,,the folder is empty");
    assertThat(run.status()).isOne();
    Run.of("check 1 " + folder.resolve("lee")).assertFails(2, "no file to check");
  }

  @Test
  void checksAFolderAndWarnsOfAProgramInIt(@TempDir Path folder) throws IOException {
    Jars.write(folder.resolve("b/answer.py"), "1 3\nSo:\n1 3\n");
    Jars.write(folder.resolve("a.txt"), "1 2\n");
    Jars.write(folder.resolve(".hidden"), "");
    Run run = Run.of("check 1 --csv " + folder);
    assertThat(run.out().lines())
        .satisfiesExactly(
            header -> assertThat(header).endsWith(",message,notes"),
            row -> assertThat(row).contains("a.txt,unfinished"),
            row -> assertThat(row).contains("answer.py,optimal", "line 1 was taken for a draft"));
    assertThat(run.err()).contains("answer.py", "hanoi test");
  }

  @Test
  void aPromptsRowSaysHowItNamesThePegsAndIsGradedSo() {
    String rows = Run.of("generate 1..2 --from=0 --to=2 --first-peg=0 --prompt").result();
    assertThat(rows.lines())
        .hasSize(2)
        .allMatch(row -> row.contains("Peg 0 holds") && !row.contains("Peg 3"));
    String first = rows.lines().findFirst().orElseThrow();

    assertThat(Run.of("grade", first.replaceFirst("}$", ",\"answer\":\"0 2\"}")).result())
        .contains("optimal");
  }

  @Test
  void theTextReportDrawsWhereItWentWrongAndTheStatusFollowsTheVerdict() {
    Run illegal = Run.of("check 2", "A C\nA C\n");
    assertThat(illegal.out()).startsWith("illegal: move 2, line 2").contains("[==2==]", "peg C");
    assertThat(illegal.status()).isOne();
    assertThat(Run.of("check 1", "1 2\n2 3").result())
        .startsWith("solved")
        .contains("Before move 1");
    assertThat(Run.of("check 1 --optimal", "1 2\n2 3").status()).isOne();
    assertThat(Run.of("check 1", "2\n1 3").out()).contains("states the count 2");
  }

  @Test
  void gradeSummarisesOnStderrAndFailsOnlyForBadRows() {
    Run run = Run.of("grade", "{\"disks\":1,\"answer\":\"1 1\"}\n");
    assertThat(run.result()).contains("illegal");
    assertThat(run.err()).contains("1 illegal");
    assertThat(Run.of("grade", "oops\n").status()).isEqualTo(2);
  }

  @Test
  void gradeCountsAFileOnceHoweverItIsNamed(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.jsonl"), "{\"disks\":1,\"answer\":\"1 3\"}");
    Run run = Run.of("grade --by=file --csv " + folder + " " + folder + "/./a.jsonl");
    assertThat(run.result().lines().skip(1)).singleElement().asString().startsWith(file + ",1,1,");
  }
}
