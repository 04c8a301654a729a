package hanoi.grade.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.ImmutableList;
import hanoi.io.text.Json;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The table of the services whose results {@code grade} reads without {@code --map}. Each constant
 * recognises one service's rows, and says where they keep their values. The first that recognises a
 * row reads it.
 */
enum Service {
  /** Anthropic's Message Batches API. */
  ANTHROPIC("Anthropic") {
    @Override
    boolean recognises(JsonNode row) {
      return row.has("custom_id") && row.path("result").isObject();
    }

    @Override
    Result read(JsonNode row, String file) {
      JsonNode message = first(row, "result.message");
      return new Result(
          first(row, "id", "custom_id"),
          message.path("model"),
          sum(message.path("usage").path("output_tokens")),
          message.has("content")
              ? List.of(new Reply(message.path("content"), message.path("stop_reason")))
              : List.of(),
          message.isObject()
              ? NOTHING
              : first(row, "result.error.error", "result.error", "result.type"));
    }
  },

  /** OpenAI's Batch API, for requests to /v1/responses. */
  OPENAI_RESPONSES("OpenAI") {
    @Override
    boolean recognises(JsonNode row) {
      return row.path("response").path("body").path("output").isArray();
    }

    @Override
    Result read(JsonNode row, String file) {
      JsonNode body = first(row, "response.body");
      JsonNode status = body.path("status");
      boolean hasEnded = Stream.of("completed", "incomplete", "").anyMatch(status.asText()::equals);
      return new Result(
          row.path("custom_id"),
          body.path("model"),
          sum(body.path("usage").path("output_tokens")),
          List.of(
              new Reply(body.path("output"), first(body, "incomplete_details.reason", "status"))),
          hasEnded ? first(body, "error") : first(body, "error", "status"));
    }
  },

  /** OpenAI's Batch API, for chat completions and for every request that failed. */
  OPENAI_CHAT("OpenAI") {
    @Override
    boolean recognises(JsonNode row) {
      return row.path("response").has("body")
          || (row.has("custom_id") && row.hasNonNull("error"))
          || (row.has("custom_id") && row.path("response").has("status_code"));
    }

    @Override
    Result read(JsonNode row, String file) {
      JsonNode body = first(row, "response.body");
      boolean isOk = row.path("response").path("status_code").asInt(200) == 200;
      return new Result(
          row.path("custom_id"),
          body.path("model"),
          sum(body.path("usage").path("completion_tokens")),
          replies(body.path("choices"), "message.content", "message.refusal", "text"),
          isOk
              ? first(row, "error", "response.body.error")
              : first(row, "error", "response.body.error", "response"));
    }
  },

  /** Gemini's Batch API and Vertex AI's batch prediction. Google's SDK saves keys in snake case. */
  GEMINI("Gemini") {
    @Override
    boolean recognises(JsonNode row) {
      return row.path("response").has("candidates")
          || ((row.has("key") || row.has("request") || row.path("metadata").has("key"))
              && (row.path("response").isObject()
                  || row.hasNonNull("error")
                  || row.path("status").isObject()
                  || (row.has("request") && row.has("status"))));
    }

    @Override
    Result read(JsonNode row, String file) {
      JsonNode response = row.path("response");
      JsonNode usage = first(response, "usageMetadata", "usage_metadata");
      return new Result(
          first(row, "id", "key", "metadata.key"),
          first(response, "modelVersion", "model_version"),
          sum(
              first(usage, "candidatesTokenCount", "candidates_token_count"),
              first(usage, "thoughtsTokenCount", "thoughts_token_count")),
          replies(response.path("candidates"), "content.parts"),
          response.path("candidates").isEmpty()
              ? first(
                  row,
                  "error",
                  "status",
                  "response.error",
                  "response.promptFeedback",
                  "response.prompt_feedback")
              : NOTHING);
    }
  },

  /** The files of --log_samples. They hold no finish reason, no tokens and no model. */
  LM_EVALUATION_HARNESS("lm-evaluation-harness") {
    @Override
    boolean recognises(JsonNode row) {
      return row.path("resps").isArray();
    }

    @Override
    Result read(JsonNode row, String file) {
      // The key doc_id is no id of a puzzle: it counts the data set's rows from 0.
      return new Result(
          first(row, "id", "doc.id"),
          SAMPLES_FILE
              .matcher(file)
              .results()
              .<JsonNode>map(path -> TextNode.valueOf(path.group(1)))
              .findFirst()
              .orElse(NOTHING),
          OptionalLong.empty(),
          row.path("resps")
              .valueStream()
              .flatMap(repeats -> repeats.isArray() ? repeats.valueStream() : Stream.of(repeats))
              .map(text -> new Reply(text, NOTHING))
              .toList(),
          NOTHING);
    }
  },

  /** A sample of a log. {@link RowReader} gives each sample its log's key "eval". */
  INSPECT_AI("inspect_ai") {
    @Override
    boolean recognises(JsonNode row) {
      return row.path("output").has("choices") || row.has("epoch") || row.path("eval").isObject();
    }

    @Override
    Result read(JsonNode row, String file) {
      // A sample that got no reply has another output.model than the rest, so the log's goes first.
      JsonNode model = first(row, "eval.model", "output.model");
      JsonNode usage = first(row, "output.usage", "model_usage." + model.asText());
      boolean isStopped = row.path("limit").has("type");
      return new Result(
          row.path("id"),
          model,
          outputTokens(usage),
          isStopped
              ? List.of(Reply.STOPPED_BY_LIMIT)
              : replies(first(row, "output.choices"), "message.content"),
          isStopped ? NOTHING : first(row, "error"));
    }

    /**
     * Some providers leave reasoning out of output_tokens. That shows in total_tokens, which is
     * then at least the sum of all the parts, reasoning included.
     */
    private OptionalLong outputTokens(JsonNode usage) {
      long parts =
          Stream.of(
                  "input_tokens",
                  "input_tokens_cache_read",
                  "input_tokens_cache_write",
                  "output_tokens",
                  "reasoning_tokens")
              .mapToLong(key -> usage.path(key).asLong())
              .sum();
      boolean isReasoningApart = parts <= usage.path("total_tokens").asLong();
      return sum(
          usage.path("output_tokens"), isReasoningApart ? usage.path("reasoning_tokens") : NOTHING);
    }
  };

  /** The top-level keys that the table reads. */
  static final ImmutableList<String> KEYS =
      ImmutableList.of(
          "custom_id",
          "result",
          "response",
          "error",
          "key",
          "metadata",
          "request",
          "status",
          "resps",
          "doc",
          "output",
          "epoch",
          "eval",
          "limit",
          "model_usage");

  private static final JsonNode NOTHING = MissingNode.getInstance();

  /** lm-evaluation-harness writes MODEL/samples_TASK_DATE.jsonl. */
  private static final Pattern SAMPLES_FILE =
      Pattern.compile("([^/\\\\]+)[/\\\\]samples_[^/\\\\]+_\\d{4}-\\d\\d-\\d\\dT[^/\\\\]*$");

  /**
   * What one row of a service holds. A value that the row lacks is the missing node.
   *
   * @param tokens the output tokens of all the replies together, reasoning included
   * @param failure the service's reason, if the request failed
   */
  record Result(
      JsonNode id, JsonNode model, OptionalLong tokens, List<Reply> replies, JsonNode failure) {}

  /** The service's name in messages. */
  final String label;

  Service(String label) {
    this.label = label;
  }

  /** The service that wrote a row, if any did. */
  static Optional<Service> of(JsonNode row) {
    return Stream.of(values()).filter(service -> service.recognises(row)).findFirst();
  }

  abstract boolean recognises(JsonNode row);

  /** Reads a row that this service recognises, and that came from the file with the given path. */
  abstract Result read(JsonNode row, String file);

  /** The value at the first of the paths that holds more than null or "". */
  private static JsonNode first(JsonNode root, String... paths) {
    for (String path : paths) {
      JsonNode value = Json.at(root, path);
      if (!value.isMissingNode() && !value.isNull() && !"".equals(value.textValue())) {
        return value;
      }
    }
    return NOTHING;
  }

  /** A reply for each choice. A choice with nothing at any of the paths is an empty answer. */
  private static List<Reply> replies(JsonNode choices, String... answerPaths) {
    return choices
        .valueStream()
        .map(
            choice -> {
              JsonNode answer = first(choice, answerPaths);
              return new Reply(
                  answer.isMissingNode() ? NullNode.getInstance() : answer,
                  FinishReason.in(choice));
            })
        .toList();
  }

  private static OptionalLong sum(JsonNode... counts) {
    return Stream.of(counts)
        .filter(JsonNode::isNumber)
        .mapToLong(JsonNode::asLong)
        .reduce(Long::sum);
  }
}
