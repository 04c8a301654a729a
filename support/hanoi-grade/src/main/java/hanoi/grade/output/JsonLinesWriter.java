package hanoi.grade.output;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.check.report.Findings;
import hanoi.check.report.JsonReport;
import hanoi.io.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes each outcome at once, as one JSON object on a line. */
public final class JsonLinesWriter implements OutcomeWriter {
  private final OutputStream out;
  private final List<String> keys;

  /** Takes the keys whose values each outcome carries. */
  public JsonLinesWriter(OutputStream out, List<String> keys) {
    this.out = out;
    this.keys = keys;
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    try (JsonGenerator json = Json.generator(out)) {
      json.writeStartObject();
      json.writeFieldName("id");
      outcome.id().write(json);
      for (int i = 0; i < keys.size(); i++) {
        json.writeFieldName(keys.get(i));
        outcome.kept().get(i).write(json);
      }
      Findings findings = outcome.findings();
      if (findings != null) {
        JsonReport.writeFields(findings, json);
      } else {
        json.writeStringField("verdict", Outcome.ERROR);
        json.writeObjectFieldStart("error");
        json.writeFieldName("line");
        json.writeNumber(outcome.line() == 0 ? "null" : Long.toString(outcome.line()));
        json.writeStringField("message", outcome.error());
        json.writeEndObject();
      }
      json.writeEndObject();
    }
    out.write('\n');
    out.flush();
  }
}
