package hanoi.grade.rows;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Sets;
import hanoi.api.BadInputException;
import hanoi.io.text.InputText;
import hanoi.io.text.Json;
import hanoi.io.text.MessageText;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a file, which may be gzipped. The rows are JSON objects that each start a line,
 * or the items of one JSON array, or the samples of a log of inspect_ai. Keys that nobody asks for
 * are skipped, and take no memory. A row is returned without waiting for any later input.
 */
public final class RowReader {
  private static final String NO_OBJECT = "a row must be one JSON object";

  /** In a log of inspect_ai, this key describes the run, and comes before the samples. */
  private static final String EVAL = "eval";

  private static final String SAMPLES = "samples";

  /** A log of inspect_ai whose parser stands among the samples. */
  private record OpenLog(JsonParser json, JsonNode eval) {}

  /** Parses part of a row. Returns an error message, or "" if that part is valid. */
  private interface Parsing {
    String run() throws IOException;
  }

  private final RowText text;
  private final Set<String> wantedKeys;
  private final Set<String> serviceKeys;
  private boolean hasBegun;
  private @Nullable JsonParser array;
  private @Nullable OpenLog log;

  /**
   * Opens a file.
   *
   * @param paths the paths whose values are needed
   * @param serviceKeys further top-level keys, which are kept in case the row is a service's
   */
  RowReader(InputStream in, Iterable<String> paths, Iterable<String> serviceKeys)
      throws IOException {
    text = new RowText(InputText.of(GzipInput.decompressedIfNeeded(in)));
    this.serviceKeys = Sets.newHashSet(serviceKeys);
    wantedKeys = Sets.newHashSet(paths);
    for (String path : paths) {
      // A key may itself hold a dot, so the path a.b.c can start with the key a or the key a.b.
      for (int dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
        wantedKeys.add(path.substring(0, dot));
      }
    }
  }

  /**
   * Returns the next row, or null at the end. A line that holds no valid row gives a row with an
   * error.
   *
   * @throws JsonProcessingException if an array of rows is damaged, since no next row can be found
   */
  public @Nullable Row next() throws IOException {
    Row sample = log == null ? null : nextSample(log);
    if (sample != null) {
      return sample;
    }
    if (array != null) {
      return nextInArray(array);
    }
    int first = text.skipBlank();
    if (first < 0) {
      return null;
    }
    if (first == '[' && !hasBegun) {
      text.ignoreLineEnds();
      array = Json.MAPPER.createParser(text);
      return nextInArray(array);
    }
    hasBegun = true;
    long line = text.line();
    ObjectNode fields = Json.MAPPER.createObjectNode();
    String error = first == '{' ? errorOf(() -> readObject(fields)) : NO_OBJECT;
    if (log != null) {
      return readSample(log);
    }
    text.skipRow();
    return new Row(line, fields, error);
  }

  /** Reads an object to its end, or a log as far as the start of its first sample. */
  private String readObject(ObjectNode fields) throws IOException {
    JsonParser json = Json.MAPPER.createParser(text);
    json.nextToken();
    String error = readFields(json, fields, true);
    return log == null ? endObject(json, error) : error;
  }

  private String endObject(JsonParser json, String error) throws IOException {
    try (json) {
      text.endAtLineEnd();
      return json.nextToken() == null
          ? error
          : "more follows the row's object; start each row on a line of its own";
    }
  }

  /** Returns null after the last sample, unless the rest of the log is damaged. */
  private @Nullable Row nextSample(OpenLog open) throws IOException {
    ObjectNode rest = Json.MAPPER.createObjectNode();
    String error =
        errorOf(
            () -> {
              if (open.json.nextToken() != JsonToken.END_ARRAY) {
                return "";
              }
              log = null;
              return endObject(open.json, readFields(open.json, rest, false));
            });
    if (log != null && error.isEmpty()) {
      return readSample(open);
    }
    long line = text.line();
    leaveLog();
    return error.isEmpty() ? null : new Row(line, rest.removeAll(), error);
  }

  /** Reads the sample at whose start the parser stands. */
  private Row readSample(OpenLog open) throws IOException {
    long line = text.line();
    ObjectNode fields = Json.MAPPER.createObjectNode().set(EVAL, open.eval);
    JsonStreamContext samples = open.json.getParsingContext().getParent();
    boolean isObject = open.json.isExpectedStartObjectToken();
    String error = isObject ? errorOf(() -> readFields(open.json, fields, false)) : NO_OBJECT;
    if (!isObject || !open.json.getParsingContext().equals(samples)) {
      leaveLog(); // the parser gave up inside this sample, so it cannot find the next
      error += "; the rest of the log is not read";
    }
    return new Row(line, fields, error);
  }

  private void leaveLog() throws IOException {
    log = null;
    text.skipRow();
  }

  private static String errorOf(Parsing parsing) throws IOException {
    try {
      return parsing.run();
    } catch (StreamConstraintsException e) {
      return "the row has a value of over "
          + (Json.MAX_STRING >> 20)
          + " MiB, or is not valid JSON; use check for a long answer";
    } catch (JsonProcessingException e) {
      return "the row is not valid JSON: " + MessageText.escaped(e.getOriginalMessage(), 160);
    } catch (OutOfMemoryError e) {
      return "the row does not fit into the heap; raise it, as in JAVA_OPTS=-Xmx2g";
    }
  }

  /**
   * An error message if a failure to read was caused by damaged JSON or gzip data; otherwise empty.
   */
  public static Optional<String> describeDamage(IOException failure) {
    if (failure instanceof JsonProcessingException json) {
      return Optional.of(
          json.getLocation() == null
              ? "the array of rows has a value that is too long"
              : "the array of rows is damaged or breaks off at its line "
                  + json.getLocation().getLineNr());
    }
    return failure instanceof ZipException || failure instanceof EOFException
        ? Optional.of("the gzip data is damaged or breaks off")
        : Optional.empty();
  }

  private @Nullable Row nextInArray(JsonParser json) throws IOException {
    JsonToken token = json.nextToken();
    while (token == JsonToken.END_ARRAY
        || (token == JsonToken.START_ARRAY && json.getParsingContext().getNestingDepth() == 1)) {
      token = json.nextToken(); // files that were joined have more rows after the first array
    }
    if (token == null) {
      return null;
    }
    long line = text.line() - 1 + json.currentTokenLocation().getLineNr();
    ObjectNode fields = Json.MAPPER.createObjectNode();
    if (token == JsonToken.START_OBJECT) {
      return new Row(line, fields, readFields(json, fields, false));
    }
    json.skipChildren();
    return new Row(line, fields, NO_OBJECT);
  }

  /**
   * Reads an object's keys into {@code fields}. If the object may be a log and proves to be one,
   * this opens the log and stops at its first sample.
   *
   * @return an error message, or "" if the object is valid
   */
  private String readFields(JsonParser json, ObjectNode fields, boolean mayBeLog)
      throws IOException {
    String error = "";
    while (json.nextToken() != JsonToken.END_OBJECT) {
      String key = json.currentName();
      json.nextToken();
      boolean isWanted = wantedKeys.contains(key);
      if (isWanted || serviceKeys.contains(key)) {
        try {
          boolean isRepeated = fields.replace(key, Json.read(json)) != null;
          if (isRepeated && RowValues.GRADED_KEYS.contains(key)) {
            error = "the key " + key + " is given twice";
          }
        } catch (BadInputException tooDeep) {
          error = isWanted ? String.valueOf(tooDeep.getMessage()) : error;
        }
      } else if (mayBeLog && startsSamples(json, fields)) {
        if (json.nextToken() != JsonToken.END_ARRAY) {
          log = new OpenLog(json, fields.path(EVAL));
          break;
        }
      } else {
        json.skipChildren();
      }
    }
    return error;
  }

  private static boolean startsSamples(JsonParser json, ObjectNode fields) throws IOException {
    return json.isExpectedStartArrayToken()
        && SAMPLES.equals(json.currentName())
        && fields.path(EVAL).isObject()
        && !fields.has(RowValues.ANSWER);
  }
}
