package hanoi.io.puzzle;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import hanoi.api.BadInputException;
import hanoi.api.Position;
import hanoi.io.text.Json;
import hanoi.io.text.JsonValue;
import hanoi.io.text.MessageText;
import hanoi.io.text.WholeNumber;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle as a row of JSON gives it. Its settings become text, and are then read as options are.
 */
public final class PuzzleRow {
  public static final List<String> KEYS =
      List.of("disks", "pegs", "from", "to", "first_peg", "peg_names", "peg_rules");

  private final Function<String, @Nullable JsonValue> values;

  /** Takes the value of each key, or null where the row has none. */
  public PuzzleRow(Function<String, @Nullable JsonValue> values) {
    this.values = values;
  }

  /** Reads a file that holds one row. */
  static PuzzleFile read(Reader text) throws IOException {
    try (JsonParser json = Json.parser(text)) {
      json.nextToken();
      PuzzleRow row = new PuzzleRow(JsonValue.read(json)::at);
      if (json.nextToken() != null) {
        throw new BadInputException(
            "a puzzle is one row, but this file has several; take one, as with head -1");
      }
      PuzzleOptions options = row.options();
      PuzzleFile disks = row.disks();
      return new PuzzleFile(options.resolve(disks).disks(), null, false, options);
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          "the puzzle is not valid JSON: " + MessageText.escaped(e.getOriginalMessage(), 160));
    }
  }

  public @Nullable String setting(String key) {
    JsonValue value = values.apply(key);
    return value == null || value.equals(JsonValue.Literal.NULL) ? null : value.setting();
  }

  public PuzzleOptions options() {
    return new PuzzleOptions(
        "",
        setting("from"),
        setting("to"),
        setting("pegs"),
        PuzzleOptions.parseFirstPeg("first_peg", setting("first_peg")),
        names(),
        setting("peg_rules"));
  }

  private @Nullable PegNames names() {
    if (values.apply("peg_names") instanceof JsonValue.Items list) {
      return PegNames.checked("peg_names", list.items().stream().map(JsonValue::setting).toList());
    }
    String names = setting("peg_names");
    return names == null
        ? null
        : PegNames.parse(
            "peg_names", names.startsWith("[") ? names.replaceAll("[\\[\\]\"]", "") : names);
  }

  public @Nullable PuzzleFile disks() {
    String disks = setting("disks");
    return disks == null
        ? null
        : PuzzleFile.of(WholeNumber.parse("disks", disks, 0, Position.MAX_DISKS));
  }
}
