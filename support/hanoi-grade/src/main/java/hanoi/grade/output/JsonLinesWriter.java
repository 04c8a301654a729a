package hanoi.grade.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.check.Report;
import hanoi.io.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes each outcome as soon as it arrives, as one JSON object on a line. */
public final class JsonLinesWriter implements OutcomeWriter {
  private final OutputStream out;
  private final List<String> keys;

  /** The keys are the names of the values in {@link Outcome#kept}. */
  public JsonLinesWriter(OutputStream out, List<String> keys) {
    this.out = out;
    this.keys = keys;
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    row.put("id", outcome.id());
    for (int i = 0; i < keys.size(); i++) {
      row.put(keys.get(i), outcome.kept().get(i));
    }
    Report report = outcome.report();
    if (report != null) {
      row.putAll(report.toMap());
    } else {
      Long line = outcome.line() == 0 ? null : outcome.line();
      row.put("verdict", outcome.verdict());
      row.put(
          "error",
          Json.MAPPER.createObjectNode().put("line", line).put("message", outcome.error()));
    }
    out.write((Json.of(row) + "\n").getBytes(UTF_8));
    out.flush();
  }
}
