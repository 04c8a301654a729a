package hanoi.check.event;

import com.google.common.primitives.ImmutableIntArray;
import hanoi.check.text.Lexer;
import hanoi.check.text.Tokens;
import hanoi.check.text.VisibleText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes lines of a visible text. A long answer has few different ones, and each is parsed once. */
public final class LineParser {
  private record Parsed(Tokens words, List<WrittenMove> moves) {}

  public final String text;
  private final Lexer lexer;
  private final Notation notation;
  private final Map<String, Parsed> parsed = new HashMap<>();
  private final int[] ends; // by the index of a line: where in the text it ends
  private final long[] numbers; // and its number

  public LineParser(String text, long firstLine, Lexer lexer, Notation notation) {
    this.text = text;
    this.lexer = lexer;
    this.notation = notation;
    ImmutableIntArray.Builder found = ImmutableIntArray.builder();
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      found.add(end);
    }
    ends = found.add(text.length()).build().toArray();
    numbers = new long[ends.length];
    numbers[0] = firstLine;
    for (int i = 1; i < ends.length; i++) {
      numbers[i] =
          numbers[i - 1] + (text.startsWith(VisibleText.SOFT_BREAK, ends[i - 1] - 1) ? 0 : 1);
    }
  }

  private int indexAt(int place) {
    int index = Arrays.binarySearch(ends, place);
    return index >= 0 ? index : -index - 1;
  }

  /** The number of the line at a place in the text. */
  public long numberAt(int place) {
    return numbers[indexAt(place)];
  }

  /** Where the line at a place in the text ends. */
  public int endAt(int place) {
    return ends[indexAt(place)];
  }

  /** A stretch of the text as one line, which is given a number. */
  public Line line(int start, int end, long number) {
    Parsed found = parsed.computeIfAbsent(text.substring(start, end), this::parse);
    return Line.withMoves(number, found.words, found.moves);
  }

  private Parsed parse(String line) {
    Tokens words = lexer.tokens(line);
    return new Parsed(words, notation.moves(words));
  }

  /** The lines of a stretch that have any tokens. A line that is not whole in it gives no moves. */
  public List<Line> lines(int from, int to) {
    List<Line> lines = new ArrayList<>();
    for (int index = indexAt(from), start = from; start < to; start = ends[index++] + 1) {
      Line line = line(start, Math.min(to, ends[index]), numbers[index]);
      boolean isWhole = ends[index] <= to && (start == 0 || text.charAt(start - 1) == '\n');
      if (!line.words().isEmpty()) {
        lines.add(isWhole ? line : line.with());
      }
    }
    return lines;
  }

  /** Whether the text stops within a line. */
  public boolean breaksOff() {
    return !text.endsWith("\n");
  }
}
