package hanoi.test.report;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.testkit.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExplainHintTest {
  @Test
  void aLargePuzzleGetsAHintOnlyIfExplainTakesIt() throws IOException {
    Position scattered = Oracle.scattered(new Random(1), 65, 3);
    assertThat(ExplainHint.commandFor(Puzzle.tower(100))).contains("hanoi explain 100");
    assertThat(ExplainHint.commandFor(Puzzle.between(Position.tower(65, 1, 3), scattered)))
        .isEmpty();

    String command = ExplainHint.commandFor(Puzzle.gather(scattered, 2)).orElseThrow();
    Path file = Path.of(command.replaceAll("hanoi explain --from='?@(.*?)'? --to=2", "$1"));
    assertThat(file).hasContent(scattered.toSlashes());
    Files.delete(file);
  }
}
