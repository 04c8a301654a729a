package hanoi.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.TokenReader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;

/**
 * Compares a program's output with a judge's answer, without keeping either in memory. The judge
 * writes its answer to this stream. For each token that the judge writes, the stream reads one
 * token of the program's output.
 */
public final class TokenComparison extends OutputStream {
  private static final int MAX_SHOWN = 40;

  private final TokenReader output;
  private byte[] expected = new byte[64]; // the token that is being written
  private int length;

  /** Writes what the output should be. */
  public interface Answer {
    void writeTo(OutputStream out) throws IOException;
  }

  private TokenComparison(TokenReader output) {
    this.output = output;
  }

  public static Optional<String> firstDifference(Answer answer, TokenReader output)
      throws IOException {
    TokenComparison comparison = new TokenComparison(output);
    try {
      answer.writeTo(comparison);
      comparison.endToken();
      comparison.expect(Optional.empty());
      return Optional.empty();
    } catch (Difference difference) {
      return Optional.of(String.valueOf(difference.getMessage()));
    }
  }

  @Override
  public void write(int b) throws IOException {
    boolean isSpace = TokenBounds.isSpace(b);
    if (isSpace || TokenBounds.standsAlone(b) || length == TokenBounds.MAX_LENGTH) {
      endToken();
    }
    if (!isSpace) {
      if (length == expected.length) {
        expected = Arrays.copyOf(expected, 2 * length);
      }
      expected[length++] = (byte) b;
    }
    if (TokenBounds.standsAlone(b)) {
      endToken();
    }
  }

  private void endToken() throws IOException {
    if (length > 0) {
      expect(Optional.of(new String(expected, 0, length, UTF_8)));
      length = 0;
    }
  }

  private void expect(Optional<String> wanted) throws IOException {
    Optional<String> found = output.next();
    if (!found.equals(wanted)) {
      int firstWrong =
          Arrays.mismatch(wanted.orElse("").toCharArray(), found.orElse("").toCharArray());
      String place = (found.isEmpty() ? "after line " : "line ") + output.line();
      throw new Difference(
          place
              + ": expected "
              + shown(wanted, firstWrong)
              + ", found "
              + shown(found, firstWrong));
    }
  }

  /**
   * Quotes a token for a message. Of a long token, it quotes the part around the first wrong
   * character.
   */
  private static String shown(Optional<String> token, int firstWrong) {
    if (token.isEmpty()) {
      return "the end of the output";
    }
    String text = token.get();
    int begin = firstWrong < MAX_SHOWN ? 0 : firstWrong - MAX_SHOWN / 2;
    int end = Math.min(text.length(), begin + MAX_SHOWN);
    return (begin > 0 ? "'..." : "'")
        + text.substring(begin, end)
        + (end < text.length() ? "...'" : "'");
  }

  /** Stops the judge at the first difference. */
  private static final class Difference extends RuntimeException {
    private static final long serialVersionUID = 1;

    Difference(String message) {
      super(message, null, false, false);
    }
  }
}
