package hanoi.grade.rows;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import hanoi.api.BadInputException;
import hanoi.io.text.Json;
import hanoi.io.text.MessageText;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a row's answer. A list of blocks or parts, as Anthropic, OpenAI, Gemini and
 * inspect_ai return them, is its visible text alone.
 */
public final class AnswerText {
  private static final Pattern TEXT = Pattern.compile("text|output_text|refusal");

  /** OpenAI's item and Gemini's step that hold the model's blocks. */
  private static final Pattern MESSAGE = Pattern.compile("message|model_output");

  private static final Pattern REASONING =
      Pattern.compile("(redacted_)?thinking|reasoning(_text)?|summary_text|thought");

  /** Words that are not the reply: a summary of earlier turns, and the prompt. */
  private static final Pattern CONTEXT = Pattern.compile("compaction|user_input");

  private static final Pattern TOOL =
      Pattern.compile(".*tool_(use|result)|.*_call(_output)?|function_result|mcp_.*");

  /** Gemini's parts have no type, but one such key, in camel or snake case. */
  private static final Pattern PART =
      Pattern.compile(
          "(?i)function_?(call|response)|executable_?code|code_?execution_?result|(inline|file)_?data|thought_?signature");

  private static final Pattern FROM = Pattern.compile("(?i)(peg_?)?(from|source|src).*");
  private static final Pattern TO =
      Pattern.compile("(?i)(peg_?)?(to|target|dest|destination|dst)(_?(peg|rod|pole|tower))?");

  private AnswerText() {}

  /** Whether it has a block of reasoning, which the service has then kept out of the text. */
  public static boolean hasThought(JsonNode answer) {
    return answer
        .valueStream()
        .anyMatch(
            block ->
                REASONING.matcher(typeOf(block)).matches() || block.path("thought").asBoolean());
  }

  /** Null is an empty answer, and a list of strings is its lines. */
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
        answer.valueStream().noneMatch(AnswerText::isWording)
            && (answer.valueStream().anyMatch(AnswerText::isMove)
                || (answer.findParents("text").isEmpty()
                    && answer.valueStream().noneMatch(JsonNode::isObject)));
    return areMoves ? Json.of(answer) : visible(answer);
  }

  private static String visible(JsonNode blocks) {
    boolean hasKnownBlock = blocks.valueStream().anyMatch(AnswerText::isKnown);
    StringBuilder text = new StringBuilder();
    boolean followsText = false;
    for (JsonNode block : blocks) {
      // Among known blocks, one of a new kind is passed over, unless it could be the answer.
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
        boolean isModels = block.path("role").asText("assistant").equals("assistant");
        text.append(isModels && block.hasNonNull("content") ? of(block.get("content")) + "\n" : "");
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

  /** Whether a block holds a model's words, visible or not. */
  private static boolean isWording(JsonNode block) {
    String type = typeOf(block);
    return Stream.of(TEXT, MESSAGE, REASONING, CONTEXT)
            .anyMatch(kind -> kind.matcher(type).matches())
        || (type.isEmpty() && block.path("text").isTextual() && !isMove(block));
  }

  /** The block of a picture or a sound keeps it under the key of its type. */
  private static boolean isKnown(JsonNode block) {
    String type = typeOf(block);
    return isWording(block)
        || TOOL.matcher(type).matches()
        || block.has(type)
        || (type.isEmpty() && hasKey(block, PART));
  }

  /** Whether an object, or one in it such as a tool's arguments, names a source and a target. */
  private static boolean isMove(JsonNode item) {
    return item.isObject()
        && ((hasKey(item, FROM) && hasKey(item, TO))
            || item.valueStream().anyMatch(AnswerText::isMove));
  }

  private static boolean hasKey(JsonNode object, Pattern key) {
    return object.propertyStream().anyMatch(field -> key.matcher(field.getKey()).matches());
  }
}
