package hanoi.io.puzzle;

import hanoi.api.BadInputException;
import hanoi.api.NumberReader;
import hanoi.api.Position;
import hanoi.io.text.InputText;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle file holds: a number of disks, alone or followed by the layout of BOJ 2270; or a
 * position, in slashes or nested lists; or one row of JSON. A title line above any of these is
 * passed over.
 *
 * @param disks the number of disks
 * @param layout the start position, or null if the file gives none
 * @param isJudgesLayout whether the file has the form of BOJ 2270, whose goal is any tower
 * @param row the puzzle's settings if the file is a row of JSON, or else null
 */
public record PuzzleFile(
    int disks, @Nullable Position layout, boolean isJudgesLayout, @Nullable PuzzleOptions row) {
  /**
   * The head of a file is this many characters from its start. It decides what kind the file is.
   */
  private static final int HEAD = 4096;

  /**
   * The longest text that is read. It holds a position of {@link Position#MAX_DISKS} disks, even
   * with a space after each comma.
   */
  private static final int MAX_TEXT = 128 << 20;

  public static PuzzleFile of(int disks) {
    return new PuzzleFile(disks, null, false, null);
  }

  public static PuzzleFile read(InputStream raw) throws IOException {
    PushbackReader in = withoutTitle(raw);
    String head = readAtMost(HEAD, in);
    in.unread(head.toCharArray());
    if (head.stripLeading().startsWith("{")) {
      return PuzzleRow.read(in);
    }
    if (holdsPosition(head)) {
      String text = readAll("the puzzle", in).replaceAll("#.*", "");
      Position position = PositionText.parse("the position", text);
      return new PuzzleFile(position.disks(), position, false, null);
    }
    NumberReader numbers = NumberReader.of(in);
    int disks = numbers.nextInt("the number of disks", 0, Position.MAX_TOWER_DISKS);
    Position layout = numbers.hasNext() ? Boj2270Layout.read(numbers, disks) : null;
    numbers.expectEnd();
    return new PuzzleFile(disks, layout, layout != null, null);
  }

  /** Opens a judge's input as a stream of numbers, and skips a title line. */
  public static NumberReader numbers(InputStream raw) throws IOException {
    return NumberReader.of(withoutTitle(raw));
  }

  /** Reads the file of an {@code @FILE} value. An error message calls the value {@code what}. */
  public static String value(String what, InputStream raw) throws IOException {
    return readAll(what, InputText.of(raw)).strip();
  }

  private static String readAll(String what, Reader in) throws IOException {
    String text = readAtMost(MAX_TEXT + 1, in);
    if (text.length() > MAX_TEXT) {
      throw new BadInputException(what + " is longer than " + (MAX_TEXT >> 20) + " MiB");
    }
    return text;
  }

  private static String readAtMost(int characters, Reader in) throws IOException {
    StringBuilder text = new StringBuilder();
    char[] chunk = new char[HEAD];
    while (text.length() < characters) {
      int count = in.read(chunk, 0, Math.min(chunk.length, characters - text.length()));
      if (count < 0) {
        break;
      }
      text.append(chunk, 0, count);
    }
    return text.toString();
  }

  /**
   * Tells a position, such as 3,2/1/, from a layout of BOJ 2270. A position has a slash or a
   * bracket, but its first peg may hold so many disks that the head ends before the first slash.
   * Such a position starts with four falling numbers. In a layout the first number is the sum of
   * the next three, which are the sizes of the pegs.
   */
  private static boolean holdsPosition(String head) {
    long[] first = new long[4];
    int count = 0;
    boolean inComment = false;
    for (int i = 0; i < head.length(); i++) {
      char c = head.charAt(i);
      inComment = c == '#' || (inComment && c != '\n' && c != '\r');
      if (!inComment && (c == '/' || c == '[')) {
        return true;
      }
      if (!inComment && count < first.length && c >= '0' && c <= '9') {
        first[count] = 10 * first[count] + c - '0';
        count += i + 1 < head.length() && Character.isDigit(head.charAt(i + 1)) ? 0 : 1;
      }
    }
    boolean falls = first[0] > first[1] && first[1] > first[2] && first[2] > first[3];
    return falls
        && first[0] != first[1] + first[2] + first[3]
        && head.startsWith(",", ("" + first[0]).length())
        && head.length() == HEAD;
  }

  /** Turns a first line of words into a comment, if more follows it. Line numbers stay true. */
  private static PushbackReader withoutTitle(InputStream raw) throws IOException {
    PushbackReader in = new PushbackReader(InputText.of(raw), HEAD + 1);
    String head = readAtMost(HEAD, in);
    String text = head.stripLeading();
    String line = text.lines().findFirst().orElse("");
    boolean isTitle =
        !line.isEmpty()
            && Character.isLetter(line.codePointAt(0))
            && !line.contains("=") // "n=3" is data, and must not be dropped
            && !text.substring(line.length()).isBlank();
    int start = head.length() - text.length();
    in.unread((isTitle ? head.substring(0, start) + "#" + text : head).toCharArray());
    return in;
  }
}
