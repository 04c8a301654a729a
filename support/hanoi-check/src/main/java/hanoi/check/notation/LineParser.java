package hanoi.check.notation;

import com.google.common.primitives.ImmutableIntArray;
import hanoi.check.text.Lexer;
import hanoi.check.text.Markup;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Finds the lines of a visible text, and parses each distinct one once. */
public final class LineParser {
  final String text;
  private final Lexer lexer;
  private final int pegs;
  private final Map<String, LineText> parsed = new HashMap<>();
  private final int[] ends; // for each line, where in the text it ends
  private final long[] numbers; // for each line, the number that reports give it

  public LineParser(String text, long firstLine, Lexer lexer, int pegs) {
    this.text = text;
    this.lexer = lexer;
    this.pegs = pegs;
    ImmutableIntArray.Builder found = ImmutableIntArray.builder();
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      found.add(end);
    }
    ends = found.add(text.length()).build().toArray();
    numbers = new long[ends.length];
    numbers[0] = firstLine;
    for (int i = 1; i < ends.length; i++) {
      numbers[i] = numbers[i - 1] + (text.startsWith(Markup.SOFT_BREAK, ends[i - 1] - 1) ? 0 : 1);
    }
  }

  /** A parser of the same text. */
  public LineParser with(Lexer other) {
    return new LineParser(text, numbers[0], other, pegs);
  }

  LineText parse(String line) {
    return parsed.computeIfAbsent(line, any -> new LineText(lexer.tokens(line), pegs));
  }

  /** The index of the line at a place in the text. */
  int indexAt(int place) {
    int index = Arrays.binarySearch(ends, place);
    return index >= 0 ? index : -index - 1;
  }

  int end(int index) {
    return ends[index];
  }

  long number(int index) {
    return numbers[index];
  }

  int startAt(int place) {
    int index = indexAt(place);
    return index == 0 ? 0 : ends[index - 1] + 1;
  }

  int endAt(int place) {
    return ends[indexAt(place)];
  }

  long numberAt(int place) {
    return numbers[indexAt(place)];
  }
}
