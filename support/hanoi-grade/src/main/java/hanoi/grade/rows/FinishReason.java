package hanoi.grade.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.collect.ImmutableList;
import hanoi.io.text.Json;
import java.util.regex.Pattern;

/** Finds a reply's finish reason, which is a service's word for why the model stopped writing. */
final class FinishReason {
  /** The keys under which services give it. */
  static final ImmutableList<String> KEYS =
      ImmutableList.of(
          "finish_reason", "stop_reason", "finishReason", "done_reason", "incomplete_details");

  /** The reply ran out of tokens. "incomplete" is a status in OpenAI's Responses API. */
  private static final Pattern OUT_OF_TOKENS =
      Pattern.compile(
          "(?i)(finishreason\\.)?((model_)?length|max_(output_)?tokens"
              + "|model_context_window_exceeded|incomplete)");

  /** The service broke the reply off for another reason, such as a content filter. */
  private static final Pattern BROKEN_OFF =
      Pattern.compile(
          "(?i)(finishreason\\.)?(content_filter|refusal|pause_turn"
              + "|safety|recitation|blocklist|prohibited_content|spii)");

  private FinishReason() {}

  /** The finish reason among an object's own keys, or the missing node. */
  static JsonNode in(JsonNode object) {
    for (String key : KEYS) {
      if (object.hasNonNull(key)) {
        return object.path(key);
      }
    }
    return MissingNode.getInstance();
  }

  /**
   * The finish reason in the objects that lead to an answer. For {@code choices.0.text}, those are
   * {@code choices.0} and the row. The innermost reason counts, unless an outer one says that the
   * reply was interrupted.
   */
  static JsonNode along(JsonNode row, String answerPath) {
    JsonNode found = in(row);
    for (int dot = answerPath.indexOf('.'); dot >= 0; dot = answerPath.indexOf('.', dot + 1)) {
      JsonNode inner = in(Json.at(row, answerPath.substring(0, dot)));
      found = inner.isMissingNode() || isInterruption(found) ? found : inner;
    }
    return found;
  }

  static boolean isOutOfTokens(JsonNode reason) {
    return !reason.isMissingNode() && OUT_OF_TOKENS.matcher(word(reason)).matches();
  }

  /**
   * Whether the tokens ran out, or the service broke the reply off. A reason that is not listed
   * here counts as neither.
   */
  static boolean isInterruption(JsonNode reason) {
    return isOutOfTokens(reason) || BROKEN_OFF.matcher(word(reason)).matches();
  }

  /** A reason is a word, or an object such as {"reason":"length"} or {"type":"length"}. */
  private static String word(JsonNode reason) {
    String key = reason.has("reason") ? "reason" : "type";
    return Json.text(reason.isObject() ? reason.path(key) : reason).strip();
  }
}
