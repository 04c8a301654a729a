package hanoi.io.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;

/**
 * The project's one set-up of JSON. Output is ASCII, so that no locale or terminal can alter it.
 */
public final class Json {
  /**
   * The most characters in a string: far beyond any reply of a model, and well within a default
   * heap.
   */
  public static final int MAX_STRING = 64 << 20;

  /** Values that are passed over may be this deep. */
  private static final int MAX_DEPTH = 100_000;

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(MAX_STRING)
                  .maxNumberLength(MAX_STRING)
                  .maxNestingDepth(MAX_DEPTH)
                  .build())
          // Python writes NaN for a missing score, and grade may be asked to keep one.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          // A stray backslash or tab in a key that is ignored must not spoil a row.
          .enable(
              JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private Json() {}

  public static JsonParser parser(Reader text) throws IOException {
    return FACTORY.createParser(text);
  }

  /** Closing it leaves the stream open. */
  public static JsonGenerator generator(OutputStream out) throws IOException {
    return FACTORY.createGenerator(out);
  }

  /** A text as a JSON string. */
  public static String quoted(String text) {
    return new JsonValue.Text(text).json();
  }
}
