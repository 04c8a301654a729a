package hanoi.grade.rows;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import hanoi.io.text.InputText;
import hanoi.io.text.Json;
import hanoi.io.text.JsonValue;
import hanoi.io.text.MessageText;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows from JSON Lines or one JSON array, which may be gzipped. Keys that nobody asks for are
 * passed over, and take no memory. It never waits for more than the row.
 */
public final class RowReader {
  private final LineByLine text;
  private final Predicate<String> isWanted;
  private boolean hasBegun;
  private @Nullable JsonParser array;

  /** Keeps the top-level keys with which any of some paths starts. */
  public RowReader(InputStream in, Collection<String> paths) throws IOException {
    text = new LineByLine(InputText.of(GzipInput.unpackedIfNeeded(in)));
    isWanted =
        key -> paths.stream().anyMatch(path -> path.equals(key) || path.startsWith(key + "."));
  }

  /**
   * The next row, or null at the end. A line that is no row gives one that is spoilt.
   *
   * @throws JsonProcessingException if an array of rows is damaged, since no next row can be found
   */
  public @Nullable Row next() throws IOException {
    if (array != null) {
      return nextInArray(array);
    }
    int first = text.skipBlank();
    if (first < 0) {
      return null;
    }
    if (first == '[' && !hasBegun) {
      text.ignoreLineEnds();
      array = Json.parser(text);
      return nextInArray(array);
    }
    hasBegun = true;
    Row row = new Row(text.line());
    try (JsonParser json = Json.parser(text)) {
      if (first != '{') {
        row.spoil("a row must be one JSON object on one line");
      } else {
        json.nextToken();
        readFields(json, row);
        if (json.nextToken() != null) {
          row.spoil("more follows the row's object; put each row on its own line");
        }
      }
    } catch (StreamConstraintsException e) {
      row.spoil(
          "the row has a value of over "
              + (Json.MAX_STRING >> 20)
              + " MiB, or is not valid JSON; use check for a long answer");
    } catch (JsonProcessingException e) {
      row.spoil("the row is not valid JSON: " + MessageText.escaped(e.getOriginalMessage(), 160));
    } catch (OutOfMemoryError e) {
      row.spoil("the row does not fit into the heap; raise it, as in JAVA_OPTS=-Xmx2g");
    }

    text.skipLine();
    return row;
  }

  /** What a failure says about the file of rows; empty if the file is not to blame. */
  public static Optional<String> damage(IOException failure) {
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
    Row row = new Row(text.line() - 1 + json.currentTokenLocation().getLineNr());
    if (token == JsonToken.START_OBJECT) {
      readFields(json, row);
    } else {
      json.skipChildren();
      row.spoil("a row must be one JSON object");
    }
    return row;
  }

  private void readFields(JsonParser json, Row row) throws IOException {
    while (json.nextToken() != JsonToken.END_OBJECT) {
      String key = json.currentName();
      json.nextToken();
      if (isWanted.test(key)) {
        row.put(key, JsonValue.read(json));
      } else {
        json.skipChildren();
      }
    }
  }
}
