package hanoi.io.text;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.collect.Iterables;
import hanoi.api.BadInputException;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * The project's one set-up of JSON. Output is ASCII, so that no locale or terminal can alter it.
 */
public final class Json {
  /**
   * The most characters in a string: far beyond any reply of a model, and within a default heap.
   */
  public static final int MAX_STRING = 64 << 20;

  /** The deepest nesting of a value that is skipped. */
  private static final int MAX_DEPTH = 100_000;

  /** The deepest nesting of a value that is kept. Jackson writes such a value by recursion. */
  private static final int MAX_KEPT_DEPTH = 200;

  public static final JsonMapper MAPPER =
      JsonMapper.builder(
              new JsonFactoryBuilder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxStringLength(MAX_STRING)
                          .maxNumberLength(MAX_STRING)
                          .maxNestingDepth(MAX_DEPTH)
                          .build())
                  .build())
          // Python writes NaN for a missing score, and grade may be asked to keep one.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          // A stray backslash or tab in a key that is ignored must not spoil a row.
          .enable(
              JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          // Numbers keep their digits, however many.
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .enable(StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .build();

  private Json() {}

  /**
   * Reads the value that starts at the parser's token.
   *
   * @throws BadInputException if it is too deep to keep; the parser can go on after it
   */
  public static JsonNode read(JsonParser json) throws IOException {
    JsonNode value = MAPPER.readTree(new HugeNumbersAsDoubles(json));
    if (isDeeperThan(MAX_KEPT_DEPTH, value)) {
      throw new BadInputException("a value is nested more than " + MAX_KEPT_DEPTH + " deep");
    }
    return value;
  }

  /**
   * Keeps a number such as 1e9999999999, which fits no BigDecimal, from failing the row. This
   * parser reports it as NaN, and Jackson then reads it as a double.
   */
  private static final class HugeNumbersAsDoubles extends JsonParserDelegate {
    private static final Pattern HUGE = Pattern.compile("[eE][-+]?0*+\\d{10}");

    HugeNumbersAsDoubles(JsonParser json) {
      super(json);
    }

    @Override
    public boolean isNaN() throws IOException {
      return super.isNaN() || HUGE.matcher(getText()).find();
    }
  }

  private static boolean isDeeperThan(int levels, JsonNode value) {
    return value.isContainerNode()
        && (levels == 0 || Iterables.any(value, item -> isDeeperThan(levels - 1, item)));
  }

  /** Returns one line of JSON for a tree, or for strings, numbers, arrays, lists and maps. */
  public static String of(Object value) {
    return JsonLine.of(value);
  }

  /**
   * Returns a value as a table's cell: a string without its quotes, "" for null or a missing value,
   * and JSON for anything else.
   */
  public static String text(JsonNode value) {
    return value.isContainerNode() ? of(value) : value.isNull() ? "" : value.asText();
  }

  /** Returns {@link #text}, but with 3.0 as 3, since data frames write whole numbers that way. */
  public static String setting(JsonNode value) {
    return value.isTextual() || value.isIntegralNumber()
        ? text(value)
        : text(value).replaceAll("\\.0+(?!\\d)", "");
  }

  /**
   * Returns the value at a path such as {@code choices.0.message}, or the missing node. If a key
   * itself holds a dot, as "a.b" does, that key is preferred to the key b inside the key a.
   */
  public static JsonNode at(JsonNode root, String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('.', end - 1)) {
      String key = path.substring(0, end);
      JsonNode child = root.isArray() ? root.at("/" + key) : root.path(key);
      JsonNode found =
          end == path.length() || child.isMissingNode()
              ? child
              : at(child, path.substring(end + 1));
      if (!found.isMissingNode()) {
        return found;
      }
    }
    return MissingNode.getInstance();
  }
}
