package hanoi.grade.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;

/**
 * One reply of a model. A row holds several if the request asked for several.
 *
 * @param answer a string, a list of moves, a list of blocks, or null
 * @param finishReason why the model stopped, or the missing node
 * @param isCutOff whether the model was stopped before it had finished
 */
public record Reply(JsonNode answer, JsonNode finishReason, boolean isCutOff) {
  /** Stands in for the reply of a request that failed. */
  static final Reply NONE = new Reply(MissingNode.getInstance(), MissingNode.getInstance());

  /** A sample that a harness stopped has failed, whatever the model had written until then. */
  static final Reply STOPPED_BY_LIMIT =
      new Reply(NullNode.getInstance(), TextNode.valueOf("limit"), true);

  /** A reply as a service gave it. */
  Reply(JsonNode answer, JsonNode finishReason) {
    this(answer, finishReason, FinishReason.isInterruption(finishReason));
  }
}
