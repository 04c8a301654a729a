package hanoi.grade.rows;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import hanoi.api.BadInputException;
import hanoi.io.puzzle.PuzzleRow;
import hanoi.io.text.JsonValue;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the rows keep their values: under the usual key, at the path that {@code --map} gives, or
 * in the row of {@code --puzzles} that has their id.
 */
public final class RowLayout {
  /** The keys that grade reads. */
  public static final ImmutableList<String> KEYS =
      ImmutableList.<String>builder()
          .add("id", "answer")
          .addAll(PuzzleRow.KEYS)
          .add("answer_pattern")
          .build();

  private final Map<String, String> paths = new HashMap<>(); // by key
  private final List<String> extraPaths;
  private @Nullable Map<String, Row> puzzles; // by id

  /** Takes the value of {@code --map}, and the further paths that reports need. */
  public RowLayout(String map, List<String> extraPaths) {
    this.extraPaths = extraPaths;
    for (String pair : Splitter.on(',').trimResults().omitEmptyStrings().split(map)) {
      List<String> parts = Splitter.on('=').trimResults().limit(2).splitToList(pair);
      if (parts.size() < 2 || parts.get(1).isEmpty() || !KEYS.contains(parts.get(0))) {
        throw new BadInputException(
            "--map: "
                + MessageText.quoted(pair)
                + " is not KEY=PATH, as in answer=choices.0.text; the keys are "
                + String.join(", ", KEYS));
      }
      if (paths.put(parts.get(0), parts.get(1)) != null) {
        throw new BadInputException("--map: the key " + parts.get(0) + " is given twice");
      }
    }
  }

  /** Reads the file of {@code --puzzles}, all of which must be sound. */
  public void readPuzzles(InputStream in) throws IOException {
    Map<String, Row> byId = new HashMap<>();
    RowReader rows = new RowReader(in, Stream.concat(KEYS.stream(), extraPaths.stream()).toList());
    for (Row row = rows.next(); row != null; row = rows.next()) {
      try {
        row.checkSound(KEYS);
        String id = idOf(row.at("id"));
        if (byId.put(id, row) != null) {
          throw new BadInputException("the id " + MessageText.quoted(id) + " is given twice");
        }
      } catch (BadInputException e) {
        throw new BadInputException("--puzzles, line " + row.line + ": " + e.getMessage());
      }
    }
    puzzles = byId;
  }

  private static String idOf(@Nullable JsonValue id) {
    if (id == null || id.equals(JsonValue.Literal.NULL)) {
      throw new BadInputException("the row has no id, which --puzzles needs");
    }
    checkDecoded("id", id);
    return id.setting();
  }

  /** Bytes that are not UTF-8 all read alike, so they cannot tell rows apart. */
  public static void checkDecoded(String key, JsonValue value) {
    if (value.text().contains("\ufffd")) {
      throw new BadInputException(
          "the row's " + MessageText.escaped(key, 80) + " is not UTF-8; save the file as that");
    }
  }

  public RowReader open(InputStream in) throws IOException {
    return new RowReader(
        in, Stream.of(KEYS, paths.values(), extraPaths).flatMap(Collection::stream).toList());
  }

  /** A row's value for a key or a path, or else its puzzle's; null if neither has one. */
  public @Nullable JsonValue find(Row row, String key) {
    JsonValue own = ownValue(row, key);
    Row puzzle = own == null && !key.equals("answer") ? puzzleOf(row) : null;
    return puzzle == null ? own : puzzle.at(key);
  }

  private @Nullable JsonValue ownValue(Row row, String key) {
    return row.at(paths.getOrDefault(key, key));
  }

  private @Nullable Row puzzleOf(Row row) {
    JsonValue id = ownValue(row, "id");
    return puzzles == null || id == null ? null : puzzles.get(id.setting());
  }

  /** Refuses a row that is damaged, lacks what {@code --map} names, or does not fit its puzzle. */
  public void check(Row row) {
    row.checkSound(KEYS);
    paths.forEach(
        (key, path) -> {
          if (row.at(path) == null) {
            throw new BadInputException(
                "the row has nothing at "
                    + MessageText.quoted(path)
                    + ", where its "
                    + key
                    + " should be");
          }
        });
    JsonValue id = ownValue(row, "id");
    if (id != null) {
      checkDecoded("id", id);
    }
    if (puzzles == null) {
      return;
    }
    Row puzzle = puzzles.get(idOf(id));
    if (puzzle == null) {
      throw new BadInputException(
          "--puzzles has no row with the id " + MessageText.quoted(idOf(id)));
    }
    for (String key : PuzzleRow.KEYS) {
      JsonValue set = puzzle.at(key);
      JsonValue own = find(row, key);
      if (set != null && own != null && !set.setting().equals(own.setting())) {
        throw new BadInputException("the row and its puzzle differ in the key " + key);
      }
    }
  }

  /** The text of a row's answer. Null is an empty one, and a list of strings is its lines. */
  public String answer(Row row) {
    JsonValue answer = find(row, "answer");
    if (answer instanceof JsonValue.Items list) {
      if (list.items().stream()
          .anyMatch(item -> typeOf(item).matches("text|(redacted_)?thinking"))) { // content blocks
        return list.items().stream()
            .filter(block -> typeOf(block).equals("text"))
            .map(
                block ->
                    Objects.requireNonNullElse(block.at("text"), JsonValue.Literal.NULL).text())
            .collect(joining("\n"));
      }
      boolean isLines = list.items().stream().allMatch(JsonValue.Text.class::isInstance);
      return isLines
          ? list.items().stream().map(line -> line.text() + "\n").collect(joining())
          : list.json();
    }
    if (answer == null
        || !(answer instanceof JsonValue.Text || answer.equals(JsonValue.Literal.NULL))) {
      throw new BadInputException(
          "the row needs an answer: a string, or a list of moves; --map can say where it is");
    }
    return answer.text();
  }

  private static String typeOf(JsonValue block) {
    return block.at("type") instanceof JsonValue.Text type ? type.text() : "";
  }
}
