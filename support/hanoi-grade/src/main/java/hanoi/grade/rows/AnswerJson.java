package hanoi.grade.rows;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import hanoi.api.BadInputException;
import hanoi.io.text.Json;
import hanoi.io.text.MessageText;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns the JSON value of an answer into the text that is checked. Services return a reply as a
 * list of <em>blocks</em>, such as {"type":"text","text":"A to C"}. Only the blocks that the model
 * addressed to the user count; its reasoning, its commentary and the results of its tools do not.
 */
public final class AnswerJson {
  /** The types of the blocks that hold visible text. */
  private static final Pattern TEXT = Pattern.compile("text|output_text|refusal");

  /** The types of the blocks that wrap further blocks, at OpenAI and at Gemini. */
  private static final Pattern MESSAGE = Pattern.compile("message|model_output");

  private static final Pattern REASONING =
      Pattern.compile("(redacted_)?thinking|reasoning(_text)?|summary_text|thought");

  /** The types of the blocks that hold a summary of earlier turns, or the prompt. */
  private static final Pattern CONTEXT = Pattern.compile("compaction|user_input");

  private static final Pattern TOOL =
      Pattern.compile(".*tool_(use|result)|.*_call(_output)?|function_result|mcp_.*");

  /** Gemini's blocks have no type. Those without text have one of these keys instead. */
  private static final Pattern GEMINI_PART_KEY =
      Pattern.compile(
          "(?i)function_?(call|response)|executable_?code|code_?execution_?result|(inline|file)_?data|thought_?signature");

  private static final Pattern SOURCE_KEY = Pattern.compile("(?i)(peg_?)?(from|source|src).*");
  private static final Pattern TARGET_KEY =
      Pattern.compile("(?i)(peg_?)?(to|target|dest|destination|dst)(_?(peg|rod|pole|tower))?");

  private AnswerJson() {}

  /**
   * Whether the answer has a block of reasoning. Callers then assume that its text came after the
   * reasoning.
   */
  public static boolean hasThought(JsonNode answer) {
    return answer
        .valueStream()
        .anyMatch(
            block ->
                REASONING.matcher(typeOf(block)).matches() || block.path("thought").asBoolean());
  }

  /**
   * Returns the text to check. Null gives "", a list of strings gives a line for each, and a list
   * of moves stays JSON.
   */
  public static String of(JsonNode answer) {
    if (answer.isTextual() || answer.isNull()) {
      return Json.text(answer);
    }
    if (!answer.isArray()) {
      throw new BadInputException(
          "the row needs an answer, which is a string or a list of moves or blocks; if it is under another key, give --map=answer=PATH");
    }
    if (answer.valueStream().allMatch(JsonNode::isTextual)) {
      return answer.valueStream().map(line -> line.asText() + "\n").collect(joining());
    }
    boolean areMoves =
        answer.valueStream().noneMatch(AnswerJson::holdsWords)
            && (answer.valueStream().anyMatch(AnswerJson::isMove)
                || (answer.findParents("text").isEmpty()
                    && answer.valueStream().noneMatch(JsonNode::isObject)));
    return areMoves ? Json.of(answer) : visibleText(answer);
  }

  private static String visibleText(JsonNode blocks) {
    boolean hasKnownBlock = blocks.valueStream().anyMatch(AnswerJson::isKnown);
    StringBuilder text = new StringBuilder();
    boolean followsText = false;
    for (JsonNode block : blocks) {
      // Services add new kinds of block. Such a block is skipped if it stands among known blocks
      // and has no text or content that could be the answer.
      if (!isKnown(block)
          && (!hasKnownBlock || !block.isObject() || block.has("text") || block.has("content"))) {
        throw new BadInputException(
            "the answer holds "
                + MessageText.quoted(Json.of(block))
                + ", which is neither a move nor a known block");
      }
      boolean isCommentary = block.path("phase").asText().equals("commentary");
      boolean isText = !isCommentary && TEXT.matcher(typeOf(block)).matches();
      // Adjacent blocks are pieces of one text, and a move can span two of them.
      if (isText && !followsText && !text.isEmpty()) {
        text.append('\n');
      }
      followsText = isText;
      if (isCommentary) {
        continue;
      }
      if (MESSAGE.matcher(typeOf(block)).matches()) {
        boolean isByModel = block.path("role").asText("assistant").equals("assistant");
        text.append(
            isByModel && block.hasNonNull("content") ? of(block.get("content")) + "\n" : "");
      } else if (isText) {
        text.append(Json.text(block.path(block.has("text") ? "text" : "refusal")));
      } else if (typeOf(block).isEmpty() && !block.path("thought").asBoolean()) {
        text.append(Json.text(block.path("text"))); // Gemini's parts are pieces of one text
      }
    }
    return text.toString();
  }

  private static String typeOf(JsonNode block) {
    return Json.text(block.path("type"));
  }

  /** Whether a block holds prose: text, a message, reasoning or the prompt. */
  private static boolean holdsWords(JsonNode block) {
    String type = typeOf(block);
    return Stream.of(TEXT, MESSAGE, REASONING, CONTEXT)
            .anyMatch(kind -> kind.matcher(type).matches())
        || (type.isEmpty() && block.path("text").isTextual() && !isMove(block));
  }

  /** Whether a block is of a known kind. Media blocks look like {"type":"image","image":...}. */
  private static boolean isKnown(JsonNode block) {
    String type = typeOf(block);
    return holdsWords(block)
        || TOOL.matcher(type).matches()
        || block.has(type)
        || (type.isEmpty() && hasKey(block, GEMINI_PART_KEY));
  }

  /**
   * Whether an object has keys for a source and a target peg, itself or in a nested object such as
   * a tool's arguments.
   */
  private static boolean isMove(JsonNode item) {
    return item.isObject()
        && ((hasKey(item, SOURCE_KEY) && hasKey(item, TARGET_KEY))
            || item.valueStream().anyMatch(AnswerJson::isMove));
  }

  private static boolean hasKey(JsonNode object, Pattern key) {
    return object.propertyStream().anyMatch(field -> key.matcher(field.getKey()).matches());
  }
}
