package hanoi.grade.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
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
   * Writes one row. A row with a prompt also holds the pegs' names, because the model's answer will
   * use the prompt's names.
   */
  void write(Generator.Generated made) throws IOException {
    Puzzle puzzle = made.puzzle();
    PegNames names = hasPrompt ? options.pegNames() : PegNames.FROM_ONE;
    ObjectNode row = Json.MAPPER.createObjectNode();
    row.put("id", ++id).put("disks", puzzle.disks()).put("pegs", puzzle.pegs());
    row.putRawValue("from", new RawValue(PositionText.json(puzzle.start())));
    row.putRawValue("to", new RawValue(PositionText.json(puzzle.goal())));
    row.put("shortest", made.shortest());
    if (!puzzle.rules().isStandard()) {
      row.put("peg_rules", RulesText.of(puzzle.rules(), names));
    }
    if (hasPrompt && options.firstPeg().isPresent()) {
      row.put("first_peg", options.firstPeg().getAsInt());
    }
    if (!names.names().isEmpty()) {
      row.put("peg_names", String.join(",", names.names()));
    }
    if (hasPrompt) {
      row.put("prompt", Prompt.of(puzzle, names));
    }
    out.write((Json.of(row) + "\n").getBytes(UTF_8));
  }
}
