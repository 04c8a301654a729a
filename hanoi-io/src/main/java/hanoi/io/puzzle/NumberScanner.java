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

  /** Runs are short, since a method that is called often is compiled sooner than a long loop. */
  private static final int MAX_RUN = 512;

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
    int after = nextCharacter();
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
    String word = restOfWord(nextCharacter(), MAX_BIG_DIGITS);
    if (word.length() > MAX_BIG_DIGITS) {
      throw error(what + " has more than " + MAX_BIG_DIGITS + " digits");
    }
    return WholeNumber.parse(place() + what, word);
  }

  /** Puts the next {@code size} numbers on a peg, bottom first. */
  public void nextStack(int size, int peg, int disks, Position.Builder position)
      throws IOException {
    try {
      int left = size;
      while (left > 0) {
        position.put(nextInt("a disk", 1, disks), peg);
        left -= 1 + putPlainRun(Math.min(left - 1, MAX_RUN), peg, disks, position);
      }
    } catch (IllegalArgumentException e) {
      throw error(e.getMessage() + "; list each disk once, and each peg bottom first");
    }
  }

  /** Puts the disks that are next in the buffer, while one space follows each; gives how many. */
  private int putPlainRun(int most, int peg, int disks, Position.Builder position) {
    if (inComment || line != text.line()) {
      return 0;
    }
    byte[] bytes = text.buffer();
    int limit = text.limit();
    int end = text.position();
    int count = 0;
    int disk = 0;
    for (int at = end; at < limit && count < most && disk <= disks; at++) {
      int digit = bytes[at] - '0';
      if (digit >= 0 && digit <= 9) {
        disk = 10 * disk + digit;
      } else if (bytes[at] == ' ' && disk > 0) {
        position.put(disk, peg);
        count++;
        disk = 0;
        end = at + 1;
      } else {
        break;
      }
    }
    text.skip(end - text.position(), 0);
    return count;
  }

  public void expectEnd() throws IOException {
    if (hasNext()) {
      line = text.line();
      String word = restOfWord(nextCharacter(), MAX_SHOWN);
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

  private int nextCharacter() throws IOException {
    return taken == 0 ? text.next() : taken;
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
