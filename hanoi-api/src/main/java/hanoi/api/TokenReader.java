package hanoi.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.internal.text.TextCursor;
import hanoi.internal.text.TokenBounds;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Optional;

/**
 * Reads a program's output as a judge does. ASCII spaces, tabs and line ends separate tokens (a
 * no-break space does not), and each of {@code [ ] ,} is a token of its own, so {@code [[1, 2]]}
 * and {@code [[1,2]]} are alike. Not thread-safe.
 */
public final class TokenReader {
  private static final int BYTE_ORDER_MARK = 0xfeff;

  private final TextCursor text;
  private final StringBuilder token = new StringBuilder();
  private long line = 1;

  private TokenReader(InputStream utf8) {
    text = new TextCursor(new InputStreamReader(utf8, UTF_8));
  }

  /**
   * {@return a reader that has read nothing yet}
   *
   * @param utf8 the output, which is not closed
   */
  public static TokenReader of(InputStream utf8) {
    return new TokenReader(utf8);
  }

  /**
   * Takes the next token. One of over a million characters comes in pieces, and as many spaces in a
   * row are given as one space, so that this returns whatever the output is.
   *
   * @return the token, or empty at the end
   * @throws IOException if reading fails
   */
  public Optional<String> next() throws IOException {
    if (text.line() == 1 && token.isEmpty() && text.peek() == BYTE_ORDER_MARK) {
      text.next();
    }
    for (int spaces = 1; TokenBounds.isSpace(text.peek()); spaces++) {
      text.next();
      if (spaces == TokenBounds.MAX_LENGTH) {
        return Optional.of(" ");
      }
    }
    if (text.peek() == TextCursor.END) {
      return Optional.empty();
    }
    line = text.line();
    token.setLength(0);
    do {
      token.append((char) text.next());
    } while (!TokenBounds.standsAlone(token.charAt(0))
        && token.length() < TokenBounds.MAX_LENGTH
        && TokenBounds.continuesWith(text.peek()));
    return Optional.of(token.toString());
  }

  /** {@return the line of the latest token, from 1} */
  public long line() {
    return line;
  }
}
