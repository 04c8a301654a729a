package hanoi.check.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.ImmutableSet;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Reading;
import hanoi.io.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A report as one JSON object on one line. Its keys are a contract with people's harnesses. */
public final class JsonReport {
  /** The keys that {@link #writeFields} writes. */
  public static final ImmutableSet<String> KEYS =
      ImmutableSet.of(
          "verdict",
          "legal_moves",
          "shortest",
          "remaining",
          "first_wasted_move",
          "error",
          "notation",
          "first_peg",
          "lines",
          "notes",
          "ending",
          "pattern");

  private JsonReport() {}

  public static void write(Findings report, OutputStream out) throws IOException {
    try (JsonGenerator json = Json.generator(out)) {
      json.writeStartObject();
      writeFields(report, json);
      json.writeEndObject();
    }
    out.write('\n');
  }

  public static void writeFields(Findings report, JsonGenerator json) throws IOException {
    json.writeStringField("verdict", report.verdict().label());
    number("legal_moves", report.legalMoves(), json);
    number("shortest", report.shortest(), json);
    number("remaining", report.remaining(), json);
    number("first_wasted_move", report.waste() == null ? null : report.waste().move(), json);
    writeError(report, json);
    Reading reading = report.reading();
    json.writeStringField("notation", reading.form().notation());
    number("first_peg", reading.form().firstPeg(), json);
    json.writeFieldName("lines");
    if (reading.firstLine() == 0) {
      json.writeNull();
    } else {
      json.writeArray(new long[] {reading.firstLine(), reading.lastLine()}, 0, 2);
    }
    json.writeArrayFieldStart("notes");
    for (String note : report.notes()) {
      json.writeString(note);
    }
    json.writeEndArray();
    json.writeStringField("ending", reading.ending() == null ? null : reading.ending().label());
    json.writeStringField("pattern", reading.form().pattern());
  }

  private static void writeError(Findings report, JsonGenerator json) throws IOException {
    Fault fault = report.reading().fault();
    json.writeFieldName("error");
    if (fault == null) {
      json.writeNull();
      return;
    }
    json.writeStartObject();
    number("move", fault.isAtMove() ? report.legalMoves() + 1 : null, json);
    number("line", fault.line() == 0 ? null : fault.line(), json);
    json.writeStringField("reason", fault.reason());
    json.writeStringField("message", fault.message());
    json.writeEndObject();
  }

  private static void number(String key, @Nullable Number value, JsonGenerator json)
      throws IOException {
    json.writeFieldName(key);
    json.writeNumber(String.valueOf(value));
  }
}
