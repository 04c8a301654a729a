package hanoi.check.event;

import hanoi.check.text.Lexer;
import hanoi.check.text.Tokens;
import hanoi.check.text.VisibleText;
import java.util.ArrayList;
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
  private int counted; // the place in the text whose line is known
  private long number;

  public LineParser(String text, long firstLine, Lexer lexer, Notation notation) {
    this.text = text;
    this.lexer = lexer;
    this.notation = notation;
    number = firstLine;
  }

  /** The number of the line at a place in the text. */
  public long numberAt(int index) {
    number +=
        VisibleText.lineEnds(text, counted, index) - VisibleText.lineEnds(text, index, counted);
    counted = index;
    return number;
  }

  /** A stretch of the text as one line, with the number of the line on which it ends. */
  public Line line(int start, int end) {
    Parsed found = parsed.computeIfAbsent(text.substring(start, end), this::parse);
    return Line.withMoves(numberAt(end), found.words, found.moves);
  }

  private Parsed parse(String line) {
    Tokens words = lexer.tokens(line);
    return new Parsed(words, notation.moves(words));
  }

  /** The lines of a stretch that have any tokens. A line that is not whole in it gives no moves. */
  public List<Line> lines(int from, int to) {
    List<Line> lines = new ArrayList<>();
    for (int start = from, end = from; start < to; start = ++end) {
      end = lineEnd(start, to);
      Line line = line(start, end);
      if (!line.words().isEmpty()) {
        lines.add(isLineEnd(start - 1) && isLineEnd(end) ? line : line.with());
      }
    }
    return lines;
  }

  /** Where the line that holds a place ends, but no further than a limit. */
  public int lineEnd(int start, int limit) {
    int end = start;
    while (end < limit && !isLineEnd(end)) {
      end++;
    }
    return end;
  }

  private boolean isLineEnd(int at) {
    return at < 0
        || at == text.length()
        || text.charAt(at) == '\n'
        || text.charAt(at) == VisibleText.SOFT_BREAK;
  }

  /** Whether the text stops within a line. */
  public boolean breaksOff() {
    return !isLineEnd(text.length() - 1);
  }
}
