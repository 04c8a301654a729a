package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Position;
import hanoi.fixtures.Jars;
import hanoi.testkit.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  private static String between(Position start, Position goal) {
    return "--from="
        + start.toString().replace(" ", "")
        + " --to="
        + goal.toString().replace(" ", "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pairs", "json", "triples", "words", "positions"})
  void readsBackWhateverMovesWritesAsOptimal(String format) {
    Random random = new Random(7);
    List<String> puzzles = new ArrayList<>(List.of("0", "2", "16", "5 --first-peg=0"));
    for (int disks = 1; disks < 40; disks++) {
      puzzles.add(
          between(
              Oracle.scattered(random, disks % 10, 3), Oracle.scattered(random, disks % 10, 3)));
    }
    for (String puzzle : puzzles) {
      String answer = Run.of("moves --format=" + format + " " + puzzle).result();
      assertThat(Run.of("check --optimal " + puzzle, answer).result()).startsWith("optimal");
    }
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
    assertThat(Run.of("moves", first).result()).isEqualTo("0 2\n");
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
    assertThat(Run.of("check 1", "2\n1 3").err()).contains("states the count 2");
  }

  @Test
  void gradeSummarisesOnStderrAndFailsOnlyForBadRows() {
    Run run = Run.of("grade", "{\"disks\":1,\"answer\":\"1 1\"}\n");
    assertThat(run.result()).contains("illegal");
    assertThat(run.err()).contains("1 illegal");
    assertThat(Run.of("grade", "oops\n").status()).isEqualTo(2);
  }

  @Test
  void textFromAnAnswerCannotCloseThePlayersScript() {
    String page = Run.of("show 3 --answer=- --format=html", "1 3\n1 </script><!--\n1 2").result();
    assertThat(page).contains("1 \\u003c/script>\\u003c!--").doesNotContain("<!--");
  }
}
