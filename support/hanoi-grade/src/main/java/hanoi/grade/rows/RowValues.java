package hanoi.grade.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import hanoi.api.BadInputException;
import hanoi.io.puzzle.PuzzleRow;
import hanoi.io.text.Json;
import hanoi.io.text.MessageText;
import hanoi.io.text.WholeNumber;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the value of a key for one reply in a row. The path that {@code --map} gives goes first.
 * Without one, the value is the row's own, or else the service's, or else that of the row of {@code
 * --puzzles} with the same id. There are two exceptions: a service's id beats the row's own, and
 * the answer and its finish reason always come from the reply.
 *
 * <p>It also checks a row against its puzzle, and keeps track of the puzzles that no row has
 * answered.
 */
public final class RowValues {
  public static final String ID = "id";
  public static final String ANSWER_PATTERN = "answer_pattern";
  static final String ANSWER = "answer";
  static final String FINISH_REASON = "finish_reason";
  static final String MODEL = "model";
  static final String TOKENS = "tokens";

  /** The keys on which a verdict depends. */
  static final ImmutableList<String> GRADED_KEYS =
      ImmutableList.<String>builder()
          .add(ANSWER)
          .addAll(PuzzleRow.KEYS)
          .add(ANSWER_PATTERN, FINISH_REASON)
          .build();

  /** The keys that {@code --map} takes. */
  private static final ImmutableList<String> KEYS =
      ImmutableList.<String>builder().add(ID).addAll(GRADED_KEYS).add(MODEL, TOKENS).build();

  /** A row may lack these keys even if they are mapped, since services do not always give them. */
  private static final ImmutableSet<String> OPTIONAL_KEYS =
      ImmutableSet.of(FINISH_REASON, MODEL, TOKENS);

  private static final int MAX_DIGITS_OF_TOKENS = 15;

  private final Map<String, String> pathsByKey = new HashMap<>();
  private final List<String> extraPaths;
  private final ReplyFinder replyFinder;
  private @Nullable Map<String, Row> puzzlesById;
  private final Set<String> unansweredIds = new LinkedHashSet<>();

  /** Takes the value of {@code --map}, and the paths of {@code --keep} or {@code --by}. */
  public RowValues(String map, List<String> extraPaths) {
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
      if (pathsByKey.put(parts.get(0), parts.get(1)) != null) {
        throw new BadInputException("--map: the key " + parts.get(0) + " is given twice");
      }
    }
    replyFinder = new ReplyFinder(pathsByKey.get(ANSWER), pathsByKey.get(FINISH_REASON));
  }

  /** Reads the file of {@code --puzzles}. Any bad row in it ends the run. */
  public void readPuzzles(InputStream in) throws IOException {
    Map<String, Row> byId = new HashMap<>();
    RowReader rows = new RowReader(in, paths(), List.of());
    for (Row row = rows.next(); row != null; row = rows.next()) {
      try {
        row.checkValid();
        String id = idText(row.at(ID));
        unansweredIds.add(id);
        if (byId.put(id, row) != null) {
          throw new BadInputException("the id " + MessageText.quoted(id) + " is given twice");
        }
      } catch (BadInputException e) {
        throw new BadInputException("--puzzles, line " + row.line() + ": " + e.getMessage());
      }
    }
    puzzlesById = byId;
  }

  /** The ids of {@code --puzzles} that no row has had so far. */
  public List<String> unansweredPuzzles() {
    return List.copyOf(unansweredIds);
  }

  private static String idText(JsonNode id) {
    if (id.isMissingNode() || id.isNull()) {
      throw new BadInputException("the row has no id, which --puzzles needs");
    }
    checkUtf8(ID, id);
    return Json.setting(id);
  }

  /** Bytes that are not UTF-8 all become the same character, so different values would merge. */
  public static void checkUtf8(String key, JsonNode value) {
    if (Json.text(value).contains("\ufffd")) {
      throw new BadInputException(
          "the row's " + MessageText.escaped(key, 80) + " is not UTF-8; save the file as UTF-8");
    }
  }

  /** Opens a file of answers. */
  public RowReader open(InputStream in) throws IOException {
    return new RowReader(in, paths(), Iterables.concat(Service.KEYS, FinishReason.KEYS));
  }

  private Iterable<String> paths() {
    return Iterables.concat(KEYS, List.of(PuzzleRow.RULES), pathsByKey.values(), extraPaths);
  }

  /** The replies in a row of the given file. There is always at least one. */
  public List<ReplyInRow> repliesIn(Row row, String file) {
    return replyFinder.in(row, file);
  }

  /** The value of a key or a path, or the missing node. */
  public JsonNode find(ReplyInRow replyInRow, String key) {
    JsonNode own = valueInRow(replyInRow, key);
    if (!own.isMissingNode() || puzzlesById == null || isOfReply(key)) {
      return own;
    }
    Row puzzle = puzzlesById.get(Json.setting(valueInRow(replyInRow, ID)));
    return puzzle == null ? own : puzzle.at(key);
  }

  private static boolean isOfReply(String key) {
    return key.equals(ANSWER) || key.equals(FINISH_REASON);
  }

  private JsonNode valueInRow(ReplyInRow replyInRow, String key) {
    if (isOfReply(key)) {
      return key.equals(ANSWER) ? replyInRow.reply().answer() : replyInRow.reply().finishReason();
    }
    String path = pathsByKey.get(key);
    if (path != null) {
      return replyInRow.row().at(path);
    }
    // The key "id" in a row of OpenAI names the request, and not the puzzle.
    JsonNode own = replyInRow.row().at(key);
    return own.isMissingNode() || key.equals(ID)
        ? replyInRow.serviceValues().getOrDefault(key, own)
        : own;
  }

  /** The number of output tokens. Any other value under that key, such as a list, is ignored. */
  public OptionalLong tokens(ReplyInRow replyInRow) {
    JsonNode value = valueInRow(replyInRow, TOKENS);
    String digits = value.isValueNode() ? Json.setting(value) : "";
    return WholeNumber.is(digits) && digits.length() <= MAX_DIGITS_OF_TOKENS
        ? OptionalLong.of(Long.parseLong(digits))
        : OptionalLong.empty();
  }

  /** The mapped keys that a row may lack without an error. */
  public Set<String> optionalMappedKeys() {
    return Sets.intersection(OPTIONAL_KEYS, pathsByKey.keySet());
  }

  /**
   * Notes that the reply's puzzle has an answer, and checks that the reply can be graded.
   *
   * @throws BadInputException if its row is damaged, is a failed request, lacks what {@code --map}
   *     names, or contradicts its puzzle
   */
  public void admit(ReplyInRow replyInRow) {
    JsonNode id = valueInRow(replyInRow, ID);
    unansweredIds.remove(Json.setting(id));
    replyInRow.row().checkValid();
    if (!replyInRow.failure().isEmpty()) {
      throw new BadInputException(replyInRow.failure());
    }
    pathsByKey.forEach(
        (key, path) -> {
          if (valueInRow(replyInRow, key).isMissingNode() && !OPTIONAL_KEYS.contains(key)) {
            throw new BadInputException(
                "the row has nothing at "
                    + MessageText.quoted(path)
                    + ", where its "
                    + key
                    + " should be");
          }
        });
    checkUtf8(ID, id);
    if (puzzlesById == null) {
      return;
    }
    Row puzzle = puzzlesById.get(idText(id));
    if (puzzle == null) {
      throw new BadInputException(
          "--puzzles has no row with the id " + MessageText.quoted(idText(id)));
    }
    for (String key : PuzzleRow.KEYS) {
      JsonNode own = valueInRow(replyInRow, key);
      JsonNode set = puzzle.at(key);
      if (!own.isMissingNode()
          && !set.isMissingNode()
          && !Json.setting(set).equals(Json.setting(own))) {
        throw new BadInputException("the row and its puzzle differ in the key " + key);
      }
    }
  }
}
