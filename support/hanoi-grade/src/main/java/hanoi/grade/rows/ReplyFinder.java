package hanoi.grade.rows;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import hanoi.io.text.Json;
import hanoi.io.text.MessageText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the replies in a row: at the path that {@code --map} gives, under the key "answer", or
 * where a known {@link Service} keeps them.
 *
 * @param answerPath the path that {@code --map} gives for the answer, if any
 * @param finishReasonPath the same for the finish reason
 */
record ReplyFinder(@Nullable String answerPath, @Nullable String finishReasonPath) {
  /** Where a candidate of Gemini keeps its text. It has none if all its tokens went on thinking. */
  private static final String PARTS = "content.parts";

  private static final int MAX_QUOTED_FAILURE = 400;

  /** Returns at least one reply, so that every row gets a report or an error. */
  List<ReplyInRow> in(Row row, String file) {
    boolean hasOwnAnswer = answerPath == null && row.fields().has(RowValues.ANSWER);
    Service service = hasOwnAnswer ? null : Service.of(row.fields()).orElse(null);
    if (service == null) {
      Reply reply = answerPath == null ? ownReply(row) : mappedReply(row, answerPath, Reply.NONE);
      return List.of(new ReplyInRow(row, reply, Map.of(), ""));
    }
    Service.Result result = service.read(row.fields(), file);
    Map<String, JsonNode> values = valuesOf(result);
    List<Reply> replies = replies(row, result);
    return replies.isEmpty()
        ? List.of(new ReplyInRow(row, Reply.NONE, values, failure(service, result.failure())))
        : replies.stream().map(reply -> new ReplyInRow(row, reply, values, "")).toList();
  }

  private Reply ownReply(Row row) {
    JsonNode reason = row.at(finishReasonPath == null ? RowValues.FINISH_REASON : finishReasonPath);
    return new Reply(row.at(RowValues.ANSWER), reason, FinishReason.isOutOfTokens(reason));
  }

  /**
   * The replies to grade in a service's row. If a limit stopped the sample, they are the service's
   * own, whatever {@code --map} says. Otherwise a failed request has none, unless {@code --map}
   * finds an answer.
   */
  private List<Reply> replies(Row row, Service.Result result) {
    List<Reply> given = result.replies();
    boolean hasFailed = given.isEmpty() || !result.failure().isMissingNode();
    if (given.contains(Reply.STOPPED_BY_LIMIT)) {
      return given;
    }
    if (answerPath == null) {
      return hasFailed
          ? List.of()
          : given.stream().map(reply -> withMappedReason(row, reply)).toList();
    }
    Reply mapped = mappedReply(row, answerPath, given.size() == 1 ? given.get(0) : Reply.NONE);
    // The row may only look like a service's, so an answer that --map finds is always graded.
    boolean isFound = mapped.answer().isTextual() || !mapped.answer().isEmpty();
    return isFound || result.failure().isMissingNode() ? List.of(mapped) : List.of();
  }

  /**
   * Reads the answer at a path. Its finish reason comes from {@code --map}, or else from an object
   * along that path, or else from the service's own reply.
   */
  private Reply mappedReply(Row row, String path, Reply ofService) {
    JsonNode answer = row.at(path);
    JsonNode reason = FinishReason.along(row.fields(), path);
    return withMappedReason(
        row,
        new Reply(
            answer.isMissingNode() && leadsIntoEmptyCandidate(row, path)
                ? NullNode.getInstance()
                : answer,
            reason.isMissingNode() ? ofService.finishReason() : reason));
  }

  private Reply withMappedReason(Row row, Reply reply) {
    return finishReasonPath == null ? reply : new Reply(reply.answer(), row.at(finishReasonPath));
  }

  private static boolean leadsIntoEmptyCandidate(Row row, String path) {
    int end = path.lastIndexOf(PARTS);
    String candidate = path.substring(0, Math.max(0, end));
    return end >= 0
        && row.at(candidate + PARTS).isEmpty()
        && FinishReason.KEYS.stream().anyMatch(key -> row.at(candidate + key).isTextual());
  }

  /** Services count the tokens of a whole request, so several replies get an equal share each. */
  private static Map<String, JsonNode> valuesOf(Service.Result result) {
    Map<String, JsonNode> values = new HashMap<>();
    values.put(RowValues.ID, result.id());
    values.put(RowValues.MODEL, result.model());
    double replies = Math.max(1, result.replies().size());
    result
        .tokens()
        .ifPresent(
            all -> values.put(RowValues.TOKENS, LongNode.valueOf(Math.round(all / replies))));
    values.values().removeIf(JsonNode::isMissingNode);
    return values;
  }

  /** Quotes the codes and the message of a service's error, or else all of it. */
  private static String failure(Service service, JsonNode reason) {
    if (reason.isMissingNode()) {
      return "the row looks like a result of " + service.label + ", but it holds no reply";
    }
    String words =
        Stream.of("type", "code", "status", "message")
            .map(key -> Json.text(reason.path(key)))
            .filter(word -> !word.isEmpty())
            .distinct()
            .collect(joining(": "));
    return "the request failed, and "
        + service.label
        + " says: "
        + MessageText.escaped(words.isEmpty() ? Json.text(reason) : words, MAX_QUOTED_FAILURE);
  }
}
