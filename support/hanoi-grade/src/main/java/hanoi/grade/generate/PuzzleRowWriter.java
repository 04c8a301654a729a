package hanoi.grade.generate;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.api.Puzzle;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.PositionText;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.puzzle.RulesText;
import hanoi.io.text.Json;
import java.io.IOException;
import java.io.OutputStream;

/** Writes puzzles as rows for grade, with ids that count from 1. */
final class PuzzleRowWriter {
  private final OutputStream out;
  private final PuzzleOptions options;
  private final boolean hasPrompt;
  private int id;

  PuzzleRowWriter(OutputStream out, PuzzleOptions options, boolean hasPrompt) {
    this.out = out;
    this.options = options;
    this.hasPrompt = hasPrompt;
  }

  /**
   * A row with a prompt also says what the prompt calls the pegs, since the answer will follow it.
   */
  void write(Generator.Made made) throws IOException {
    Puzzle puzzle = made.puzzle();
    PegNames names = hasPrompt ? options.pegNames() : PegNames.FROM_ONE;
    try (JsonGenerator json = Json.generator(out)) {
      json.writeStartObject();
      json.writeNumberField("id", ++id);
      json.writeNumberField("disks", puzzle.disks());
      json.writeNumberField("pegs", puzzle.pegs());
      json.writeFieldName("from");
      json.writeRawValue(PositionText.json(puzzle.start()));
      json.writeFieldName("to");
      json.writeRawValue(PositionText.json(puzzle.goal()));
      json.writeNumberField("shortest", made.shortest());
      if (!puzzle.rules().isStandard()) {
        json.writeStringField("peg_rules", RulesText.of(puzzle.rules(), names));
      }
      if (hasPrompt && options.firstPeg().isPresent()) {
        json.writeNumberField("first_peg", options.firstPeg().getAsInt());
      }
      if (!names.names().isEmpty()) {
        json.writeStringField("peg_names", String.join(",", names.names()));
      }
      if (hasPrompt) {
        json.writeStringField("prompt", Prompt.of(puzzle, names));
      }
      json.writeEndObject();
    }
    out.write('\n');
  }
}
