package hanoi.check.notation;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import hanoi.api.Puzzle;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The visible text of an answer, as lines. A bracketed list of moves counts as one line. */
public final class AnswerText {
  /** Stands for a list in its line. As a word, it keeps the rest of the line from being a move. */
  static final String LIST = " bracketedlist ";

  private static final Pattern EMPTY_LIST =
      Pattern.compile(
          "(?i)\\b(?:moves|answer|solution|boxed)(?: is|\\W{0,9}[=:{])\\W{0,12}\\[\\s*+]");

  public final List<Line> lines = new ArrayList<>();
  public final List<Passage> lists = new ArrayList<>();

  /** Whether the text stops within its last line. */
  public final boolean breaksOff;

  private final LineParser parser;

  private AnswerText(LineParser parser) {
    this.parser = parser;
    String lastLine = parser.text.substring(parser.text.lastIndexOf('\n') + 1);
    breaksOff = !lastLine.isBlank();
  }

  /** A text in which brackets are text like any other. */
  public static AnswerText withoutLists(LineParser parser) {
    AnswerText text = new AnswerText(parser);
    text.addLines(0, parser.text.length(), "");
    return text;
  }

  public static AnswerText of(LineParser parser, Puzzle puzzle) {
    AnswerText text = new AnswerText(parser);
    int done = 0;
    for (int open = parser.text.indexOf('['); open >= 0; ) {
      ListParser list = new ListParser(parser, puzzle, open);
      if (list.parse()) {
        int lineStart = Math.max(done, parser.startAt(open));
        text.addLines(done, lineStart, done == 0 ? "" : LIST);
        text.add(parser.text.substring(lineStart, open) + LIST, parser.numberAt(open));
        text.lists.add(list.passage(Last.of(text.lines)));
        done = list.endIndex();
      }
      open = parser.text.indexOf('[', list.endIndex());
    }
    text.addLines(done, parser.text.length(), done == 0 ? "" : LIST);
    return text;
  }

  /** Adds the lines of a stretch of the text. The first gets a prefix, unless it is blank. */
  private void addLines(int from, int to, String prefix) {
    for (int index = parser.indexAt(from), start = from;
        start < to;
        start = parser.end(index++) + 1) {
      String line = parser.text.substring(start, Math.min(to, parser.end(index)));
      add(start == from && !line.isBlank() ? prefix + line : line, parser.number(index));
    }
  }

  private void add(String line, long number) {
    LineText text = parser.parse(line);
    if (!text.tokens.isEmpty()) {
      lines.add(new Line(lines.size(), number, text));
    }
  }

  /** The moves of the longest list, or none. */
  public List<Entry> longestList() {
    return lists.stream().map(Passage::written).max(comparingInt(List::size)).orElse(List.of());
  }

  /** Adds a line from the part of a long answer that is not held whole. */
  public void append(long number, LineText text) {
    lines.add(new Line(lines.size(), number, text));
  }

  /** The lines strictly between two indexes. */
  public List<Line> between(int before, int after) {
    return lines.subList(Math.min(before + 1, after), after);
  }

  /**
   * Whether a numbered line is only the title of the move on the next line, as "Step 2: Move disk 4
   * from A to C" is above "- Move disk 4 from A to C".
   */
  public boolean isTitleOfNextMove(Line line) {
    if (line.text().label == null || line.index() + 1 >= lines.size()) {
      return false;
    }
    LineText next = lines.get(line.index() + 1).text();
    if (next.label != null || next.knownMoves().size() != 1 || next.knownMoves().get(0).isBare()) {
      return false;
    }
    WrittenMove made = next.knownMoves().get(0);
    List<WrittenMove> named = Routes.allIn(line.tokens());
    if (named.size() != 1) {
      return false;
    }
    WrittenMove title = named.get(0);
    return title.from().isEmpty()
        ? title.disk().equals(made.disk()) && title.to().equals(made.to())
        : made.hasPegs(title.from(), title.to());
  }

  /** Whether "moves = []" or the like ends on a line. It may start on one of the two before. */
  public boolean givesEmptyList(Line line) {
    return line.tokens().has(Kind.CLOSE)
        && saysEmptyList(
            between(Math.max(-1, line.index() - 3), line.index() + 1).stream()
                .filter(each -> !each.tokens().get(0).is(Kind.FENCE))
                .map(each -> each.tokens().text())
                .collect(joining("\n")));
  }

  public static boolean saysEmptyList(String text) {
    return text.contains("[") && EMPTY_LIST.matcher(text).find();
  }
}
