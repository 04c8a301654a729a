package hanoi.io.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.collect.Iterables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON value, with its numbers exactly as they were written. */
public sealed interface JsonValue {

  /** The deepest nesting of a value that is kept. */
  int MAX_DEPTH = 200;

  /** A string. */
  record Text(String text) implements JsonValue {}

  /** A number, true, false or null. */
  record Literal(String json) implements JsonValue {
    public static final JsonValue NULL = new Literal("null");
  }

  record Items(List<JsonValue> items) implements JsonValue {}

  record Fields(Map<String, JsonValue> fields) implements JsonValue {}

  /** Reads the value that starts at the parser's current token. */
  static JsonValue read(JsonParser json) throws IOException {
    if (json.getParsingContext().getNestingDepth() > MAX_DEPTH) {
      throw new JsonParseException(json, "a value is nested more than " + MAX_DEPTH + " deep");
    }
    if (json.currentToken() == JsonToken.START_ARRAY) {
      List<JsonValue> items = new ArrayList<>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        items.add(read(json));
      }
      return new Items(items);
    }
    if (json.currentToken() == JsonToken.START_OBJECT) {
      Map<String, JsonValue> fields = new LinkedHashMap<>();
      while (json.nextToken() != JsonToken.END_OBJECT) {
        String key = json.currentName();
        json.nextToken();
        fields.put(key, read(json));
      }
      return new Fields(fields);
    }
    return json.currentToken() == JsonToken.VALUE_STRING
        ? new Text(json.getText())
        : new Literal(json.getText());
  }

  /** For a table: a string's content, nothing for null, or else the JSON. */
  default String text() {
    return equals(Literal.NULL) ? "" : json();
  }

  /** For a setting: as {@link #text}, but 3.0 is 3, since data frames write whole numbers so. */
  default String setting() {
    return this instanceof Text ? text() : text().replaceAll("\\.0+(?!\\d)", "");
  }

  /** As ASCII JSON. */
  default String json() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonGenerator json = Json.generator(out)) {
      write(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(US_ASCII);
  }

  default void write(JsonGenerator json) throws IOException {
    if (this instanceof Items list) {
      json.writeStartArray();
      for (JsonValue item : list.items) {
        item.write(json);
      }
      json.writeEndArray();
    } else if (this instanceof Fields object) {
      json.writeStartObject();
      for (Map.Entry<String, JsonValue> field : object.fields.entrySet()) {
        json.writeFieldName(field.getKey());
        field.getValue().write(json);
      }
      json.writeEndObject();
    } else if (this instanceof Text) {
      json.writeString(text());
    } else if (json().endsWith("NaN") || json().contains("I")) { // NaN and Infinity are not JSON
      json.writeString(json());
    } else {
      json.writeRawValue(json());
    }
  }

  /**
   * The value at a path such as {@code choices.0.message}, or null if it leads nowhere. A key that
   * itself holds a dot goes first.
   */
  default @Nullable JsonValue at(String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('.', end - 1)) {
      JsonValue child = child(path.substring(0, end));
      JsonValue found =
          child == null || end == path.length() ? child : child.at(path.substring(end + 1));
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private @Nullable JsonValue child(String key) {
    if (this instanceof Items list && WholeNumber.is(key) && key.length() < 10) {
      return Iterables.get(list.items, Integer.parseInt(key), null);
    }
    return this instanceof Fields object ? object.fields.get(key) : null;
  }
}
