package hanoi.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import hanoi.api.Puzzle;
import hanoi.io.text.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small answers that mislead a reader which guesses. Each lists the verdicts that are honest. */
class TrapsTest {
  static Stream<Named<JsonNode>> traps() throws IOException {
    List<Named<JsonNode>> traps = new ArrayList<>();
    for (String line :
        Resources.readLines(Resources.getResource(TrapsTest.class, "traps.jsonl"), UTF_8)) {
      JsonNode row = Json.MAPPER.readTree(line);
      traps.add(Named.of(row.get("id").asText(), row));
    }
    return traps.stream();
  }

  @ParameterizedTest
  @MethodSource("traps")
  void getsAnHonestVerdict(JsonNode trap) {
    Checker checker = Checker.of(Puzzle.tower(trap.get("disks").asInt()), Answers.CATALOGUE);
    Report report =
        (trap.has("strict") ? checker.strict() : checker).check(trap.get("answer").asText());
    assertThat(trap.get("allowed")).map(JsonNode::asText).contains(report.verdict().label());
  }
}
