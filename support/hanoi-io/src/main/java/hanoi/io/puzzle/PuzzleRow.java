package hanoi.io.puzzle;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import hanoi.api.BadInputException;
import hanoi.api.Position;
import hanoi.io.text.Json;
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

  /**
   * A second key for peg_rules. Many data sets use this key for the rules of the game in prose, so
   * it counts only if its value is one that peg_rules takes, such as "cyclic".
   */
  public static final String RULES = "rules";

  private final Function<String, JsonNode> values;

  /** {@code values} returns the row's value for a key, or Jackson's missing node. */
  public PuzzleRow(Function<String, JsonNode> values) {
    this.values = values;
  }

  /** Reads a file that holds one row. */
  static PuzzleFile read(Reader text) throws IOException {
    try (JsonParser json = Json.MAPPER.createParser(text)) {
      JsonNode tree = Json.read(json);
      PuzzleRow row = new PuzzleRow(tree::path);
      if (json.nextToken() != null) {
        throw new BadInputException(
            "a puzzle is one row, but this file has several; take one, as with head -1");
      }
      PuzzleOptions options = row.options();
      return new PuzzleFile(options.resolve(row.disks()).disks(), null, false, options);
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          "the puzzle is not valid JSON: " + MessageText.escaped(e.getOriginalMessage(), 160));
    }
  }

  public @Nullable String setting(String key) {
    JsonNode value = values.apply(key);
    return value.isMissingNode() || value.isNull() ? null : Json.setting(value);
  }

  public PuzzleOptions options() {
    PuzzleOptions options = optionsWithRules(setting("peg_rules"));
    String rules = setting(RULES);
    if (options.rules() != null || rules == null) {
      return options;
    }
    int pegs = options.resolve(disks()).pegs();
    try {
      RulesText.parse(RULES, rules, pegs, options);
      return optionsWithRules(rules);
    } catch (BadInputException e) {
      if (RulesText.isNearMiss(rules)) {
        throw e;
      }
      return options;
    }
  }

  private PuzzleOptions optionsWithRules(@Nullable String rules) {
    return new PuzzleOptions(
        "",
        setting("from"),
        setting("to"),
        setting("pegs"),
        PuzzleOptions.parseFirstPeg("first_peg", setting("first_peg")),
        names(),
        rules);
  }

  private @Nullable PegNames names() {
    if (values.apply("peg_names") instanceof ArrayNode list) {
      return PegNames.checked("peg_names", list.valueStream().map(Json::setting).toList());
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
