package hanoi.io.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Position;
import hanoi.io.text.BadInputException;
import hanoi.io.text.Shown;
import hanoi.io.text.TextCursor;
import hanoi.io.text.Utf8;
import hanoi.io.text.WholeNumber;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.List;

/**
 * The numbers of a puzzle file. Spaces, commas, semicolons and line ends separate them, and {@code
 * #} starts a comment. Every error names its line.
 */
public final class NumberScanner {
  /** No count of {@link Position#MAX_DISKS} disks is longer. */
  private static final int MAX_BIG_DIGITS = 3_010_300;

  private static final int MAX_SHOWN = 40;

  private final TextCursor text;
  private final boolean hasLines;
  private long line = 1; // of the latest number
  private int taken; // the first character of the next word, if it had to be taken; else 0
  private boolean inComment;

  private NumberScanner(TextCursor text, boolean hasLines) {
    this.text = text;
    this.hasLines = hasLines;
  }

  public static NumberScanner of(InputStream in) throws IOException {
    return new NumberScanner(new TextCursor(Utf8.of(in)), true);
  }

  public static NumberScanner of(List<String> arguments) {
    return new NumberScanner(new TextCursor(String.join(" ", arguments).getBytes(UTF_8)), false);
  }

  public boolean hasNext() throws IOException {
    while (taken == 0 && (inComment || !TextCursor.isDigit(text.peek()))) {
      int c = text.next();
      if (c == TextCursor.END) {
        return false;
      }
      if (!passOver(c) && !inComment) {
        taken = c == 0 ? 0xfffd : c;
      }
    }
    return true;
  }

  public int nextDisks(int max) throws IOException {
    return nextInt("the number of disks", 0, max);
  }

  /** Takes a number within bounds; {@code what} names it in an error. */
  public int nextInt(String what, int min, int max) throws IOException {
    startWord(what);
    long value = taken == 0 ? text.digits() : -1;
    int after = taken == 0 ? text.next() : taken;
    if (!passOver(after)) {
      String word = (value < 0 ? "" : Long.toString(value)) + restOfWord(after, MAX_SHOWN);
      throw error(WholeNumber.outOfRange(what, word, min, max));
    }
    if (value < min || value > max) {
      throw error(WholeNumber.outOfRange(what, Long.toString(value), min, max));
    }
    return (int) value;
  }

  /** Takes a number that may be as large as any count of moves. */
  public BigInteger nextBig(String what) throws IOException {
    startWord(what);
    String word = restOfWord(taken == 0 ? text.next() : taken, MAX_BIG_DIGITS);
    if (word.length() > MAX_BIG_DIGITS) {
      throw error(what + " has more than " + MAX_BIG_DIGITS + " digits");
    }
    return WholeNumber.parse(place() + what, word);
  }

  /** Puts the next {@code size} numbers on a peg, bottom first. */
  public void nextStack(int size, int peg, int disks, Position.Builder position)
      throws IOException {
    try {
      for (int i = 0; i < size; i++) {
        position.put(nextInt("a disk", 1, disks), peg);
      }
    } catch (IllegalArgumentException e) {
      throw error(e.getMessage() + "; list each disk once, and each peg bottom first");
    }
  }

  public void expectEnd() throws IOException {
    if (hasNext()) {
      line = text.line();
      String word = restOfWord(taken == 0 ? text.next() : taken, MAX_SHOWN);
      throw error("the puzzle is complete, but " + Shown.quoted(word) + " follows it");
    }
  }

  /** An error at the latest number. */
  public BadInputException error(String message) {
    return new BadInputException(place() + message);
  }

  private String place() {
    return hasLines ? "line " + line + ": " : "";
  }

  private void startWord(String what) throws IOException {
    if (!hasNext()) {
      throw error("the input ends where " + what + " should follow");
    }
    line = text.line();
  }

  private String restOfWord(int first, int maxLength) throws IOException {
    StringBuilder word = new StringBuilder();
    for (int c = first; word.length() <= maxLength && !passOver(c); c = text.next()) {
      word.appendCodePoint(c);
    }
    taken = 0;
    return word.length() > maxLength ? word + "..." : word.toString();
  }

  /** Whether a character separates words; it also tracks where comments begin and end. */
  private boolean passOver(int c) {
    if (c == '#' || c == '\n') {
      inComment = c == '#';
      return true;
    }
    return c == ' ' || c == ',' || c == ';' || c == TextCursor.END;
  }
}
