package hanoi.test.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hanoi.command.fixtures.Run;
import hanoi.fixtures.PluginSource;
import hanoi.io.text.Json;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built-in solvers here are gather and variants. */
class CompareCommandTest {
  private static final String PROVEN =
      "public Optimality optimality() { return Optimality.PROVEN; }";

  @TempDir Path work;

  @Test
  void thePuzzleReachesEachSolverWithItsRules() {
    assertThat(Run.of("compare --from=3//2,1 --to=2,1//3 --rules=cyclic --csv").result().lines())
        .satisfiesExactly(
            header -> assertThat(header).startsWith("solver,result,count,optimality,seconds,"),
            row -> assertThat(row).isEqualTo("gather,refused,,,,,it does not support these rules"),
            row -> assertThat(row).matches("variants,verified,7,proven,[0-9.]+,[0-9]+,"));
  }

  @Test
  void aTallTowerIsOnlyCounted() throws IOException {
    JsonNode first =
        Json.MAPPER.readTree(Run.of("compare 100 --json").result().lines().toList().get(0));
    assertThat(first.get("result").asText()).isEqualTo("counted");
    assertThat(first.get("count").bigIntegerValue())
        .isEqualTo(BigInteger.TWO.pow(100).subtract(BigInteger.ONE));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sink.move(1, 1, 3)                      | 0 | verified |
      sink.move(1, 2, 3)                      | 1 | wrong    | illegal in the position 1//
      sink.move(1, 1, 2)                      | 1 | wrong    | but in the position /1/
      sink.move(1, 1, 2); sink.move(1, 2, 3)  | 1 | wrong    | gather reaches the goal in 1 move
      throw new IllegalStateException("oops") | 1 | wrong    | oops
      System.exit(0)                          | 1 | wrong    | it ended its process
      while (p != null) {}                    | 0 | too slow | time limit
      """)
  void aSolverSpoilsOnlyItsOwnRow(String play, int status, String result, String message)
      throws IOException {
    Path jar = PluginSource.named("mine").play(play).solutionMembers(PROVEN).pack(work, "a.jar");
    Run run = Run.of("compare 1 --csv --time-limit=2 --solver=mine --plugins=" + jar);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out())
        .contains("\nmine," + result, "\ngather,verified,1,", message == null ? "" : message);
  }

  @Tag("slow")
  @Test
  void aNullCountIsReportedInPlainWords() throws IOException {
    Path jar =
        PluginSource.named("mine")
            .solutionMembers("public Count count() { return null; }")
            .pack(work, "a.jar");
    assertThat(Run.of("compare 1 --csv --plugins=" + jar).out())
        .contains("\nmine,wrong,,,,,it returned null\n");
  }

  @Tag("slow")
  @Test
  void aCountTooLargeToReplayIsHeldAgainstTheOthers() throws IOException {
    Path jar =
        PluginSource.named("mine")
            .play("while (p != null) { sink.move(1, 1, 3); sink.move(1, 3, 1); }")
            .solutionMembers(PROVEN + "public Count count() { return Count.of(1L << 40); }")
            .pack(work, "a.jar");
    Run run = Run.of("compare 40 --mod=1000 --csv --plugins=" + jar);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("\ngather,counted,775,", "\nmine,wrong,776,");
  }
}
