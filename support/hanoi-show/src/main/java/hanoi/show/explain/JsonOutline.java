package hanoi.show.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.OptionalInt;

/**
 * A solution as nested JSON objects. Pegs are written as {@code moves --format=json} writes them.
 */
record JsonOutline(Opening opening, PegNames names, List<Plan.Step> plan) {
  void write(Stretch whole, OutputStream out) throws IOException {
    JsonGenerator json = Json.MAPPER.createGenerator(out);
    write(whole, 0, json);
    json.writeRaw('\n');
    json.flush();
  }

  private void write(Stretch stretch, int level, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField(stretch.isSingleMove() ? "disk" : "disks", stretch.largest());
    if (!stretch.isSingleMove()) {
      json.writeNumberField("smallest", stretch.smallest());
    }
    writePeg("from", stretch.from(), json);
    writePeg("to", stretch.to(), json);
    json.writeNumberField("first", stretch.first());
    json.writeNumberField("moves", stretch.moves());
    if (level == 0 && !plan.isEmpty()) {
      writePlan(json);
    }
    if (opening.opens(stretch, level)) {
      json.writeArrayFieldStart("parts");
      for (Stretch part : stretch.parts()) {
        write(part, level + 1, json);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void writePlan(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("plan");
    for (Plan.Step step : plan) {
      json.writeStartObject();
      json.writeNumberField("disk", step.disk());
      writePeg("on", OptionalInt.of(step.on()), json);
      writePeg("to", OptionalInt.of(step.to()), json);
      json.writeNumberField("moves", step.moves());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writePeg(String key, OptionalInt peg, JsonGenerator json) throws IOException {
    json.writeFieldName(key);
    if (peg.isEmpty()) {
      json.writeNull();
    } else if (names.names().isEmpty()) {
      json.writeNumber(names.of(peg.getAsInt()));
    } else {
      json.writeString(names.of(peg.getAsInt()));
    }
  }
}
