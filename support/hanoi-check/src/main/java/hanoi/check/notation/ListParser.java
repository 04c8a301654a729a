package hanoi.check.notation;

import com.google.common.base.CharMatcher;
import hanoi.api.Puzzle;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses a bracketed list of moves, which may stand anywhere and run over lines. An entry is in
 * brackets of its own or in quotes.
 */
final class ListParser {
  /** No entry that is a move has more characters, with any remarks in it. */
  private static final int MAX_ENTRY = 10_000;

  private static final int MAX_LABEL = 30;
  private static final int MAX_QUOTED = 400;
  private static final String QUOTES = "\"'“”‘’";
  private static final String SEPARATORS = " \t\n\f,;|、*_$`\\";
  private static final Pattern BLANK_LINE = Pattern.compile("\n *\n");
  private static final Pattern JUNK = Pattern.compile("(?s)\\w+(?:['’]\\p{Ll}+)?|.");
  private static final Pattern ENTRY_AFTER_END = Pattern.compile("\\s*+,\\s*+\\[(?!\\s*+\\[)");
  private static final Pattern BLOCK_COMMENT = Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)");
  private static final Pattern STATE_LABEL =
      Pattern.compile(
          "(?i)(?:state|position|pegs|configuration|config|towers)[^\\w\n]{0,8}(?:\\w+[^\\w\n]{1,6})?\\z");

  private final LineParser lines;
  private final String text;
  private final Puzzle puzzle;
  private final int open;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Entry> entriesAfterStop = new ArrayList<>();
  private final List<LineText> items = new ArrayList<>(); // moves or not
  private int itemsWithMoves;
  private int at;
  private Passage.End end = Passage.End.COMPLETE;
  private @Nullable Line stop;
  private @Nullable Line junk; // text between entries: a fault only if the list goes on
  private @Nullable Line dots; // a comment of "...": a gap only if no entry follows

  /** Starts at the opening bracket that has the index {@code open} in the text. */
  ListParser(LineParser lines, Puzzle puzzle, int open) {
    this.lines = lines;
    this.puzzle = puzzle;
    this.open = open;
    text = lines.text;
    at = open + 1;
  }

  /** Says whether a list of moves opens at the bracket. LaTeX's {@code \[} opens none. */
  boolean parse() {
    boolean isClosed = !text.startsWith("\\", open - 1) && parseItems();
    if (itemsWithMoves == 0 || isPosition(isClosed)) {
      return false;
    }
    stopAt(dots, Passage.End.GAP);
    if (isClosed) {
      stopAt(junk, Passage.End.BROKEN);
    } else {
      stopAt(restOfLine(), Passage.End.CUT_OFF);
    }
    return true;
  }

  /** Where the text that has been parsed ends. */
  int endIndex() {
    return at;
  }

  Passage passage(Line start) {
    return new Passage(start, entries, end, stop, entriesAfterStop);
  }

  /** Says whether the closing bracket was found. */
  private boolean parseItems() {
    while (at < text.length() && !sees("```") && (junk == null || endOf(BLANK_LINE) < 0)) {
      char c = text.charAt(at);
      if (SEPARATORS.indexOf(c) >= 0) {
        at++;
      } else if (Token.nesting(c) > 0 || QUOTES.indexOf(c) >= 0) {
        if (seesListStart() || !parseItem()) {
          return false;
        }
      } else if (c == ']') {
        at++;
        if (itemsWithMoves == 0 || itemsWithMoves < items.size() || endOf(ENTRY_AFTER_END) < 0) {
          return true;
        }
        junk = restOfLine(); // as in "[[1,2]], [1,3]]"
      } else if (c == '#' || sees("//")) {
        dots = text.substring(at, lines.endAt(at)).contains("...") ? restOfLine() : dots;
        at = lines.endAt(at);
      } else if (sees("/*")) {
        stopAtGap(restOfLine());
        at = endOf(BLOCK_COMMENT);
      } else if (items.isEmpty()) {
        return false;
      } else {
        if (junk == null) {
          junk = restOfLine();
          stopAtGap(junk);
        }
        at = endOf(JUNK);
      }
    }
    return false;
  }

  /** False if the text or its code block ends within the item. */
  private boolean parseItem() {
    int start = at;
    char opening = text.charAt(at);
    boolean isString = QUOTES.indexOf(opening) >= 0;
    boolean isOver = false;
    for (int depth = 0; !isOver && at - start < MAX_ENTRY; at++) {
      if (at == text.length() || (text.charAt(at) == '`' && sees("```"))) {
        return false;
      }
      depth += Token.nesting(text.charAt(at));
      isOver =
          isString
              ? at > start && QUOTES.indexOf(text.charAt(at)) >= 0
              : depth == 0 || (depth > 1 && opening != '{');
    }
    add(line(start, at), isString);
    return true;
  }

  private void add(Line item, boolean isString) {
    stopAt(junk, Passage.End.BROKEN);
    junk = null;
    dots = null;
    items.add(item.text());
    if (item.text().knownMoves().isEmpty()) {
      stopAtGap(item);
      stopAt(item, Passage.End.BROKEN);
      return;
    }
    itemsWithMoves++;
    for (WrittenMove move : item.text().knownMoves()) {
      boolean isJson = !isString && move.notation().equals("pairs");
      (stop == null ? entries : entriesAfterStop)
          .add(new Entry(isJson ? move.in("json") : move, item));
    }
  }

  private void stopAtGap(Line line) {
    if (itemsWithMoves > 0 && line.text().isGap()) {
      stopAt(line, Passage.End.GAP);
    }
  }

  /** Only the first stop counts. */
  private void stopAt(@Nullable Line line, Passage.End how) {
    if (stop == null && line != null) {
      stop = line;
      end = how;
    }
  }

  /** A list with an item for each peg, such as [[3,2],[1],[]], may be a position instead. */
  private boolean isPosition(boolean isClosed) {
    if (items.size() > puzzle.pegs() || (isClosed && items.size() < puzzle.pegs())) {
      return false;
    }
    List<List<Integer>> stacks = items.stream().map(item -> Stacks.disksIn(item.tokens)).toList();
    return itemsWithMoves < items.size()
        || Stacks.arePosition(stacks, puzzle)
        || items.stream().map(item -> item.tokens.count(Kind.NUMBER)).distinct().count() > 1
        || STATE_LABEL.matcher(text.substring(Math.max(0, open - MAX_LABEL), open)).find();
  }

  /** Whether "[[" comes next, which starts a new list even within another. */
  private boolean seesListStart() {
    return sees("[")
        && text.startsWith("[", CharMatcher.whitespace().negate().indexIn(text, at + 1));
  }

  private boolean sees(String mark) {
    return text.startsWith(mark, at);
  }

  /** Where a match that starts here ends, or -1. */
  private int endOf(Pattern pattern) {
    Matcher match = pattern.matcher(text).region(at, text.length());
    return match.lookingAt() ? match.end() : -1;
  }

  private Line restOfLine() {
    return line(at, Math.min(lines.endAt(at), at + MAX_QUOTED));
  }

  /** A part of the list. It is none of the text's lines, and so has no index. */
  private Line line(int start, int after) {
    return new Line(-1, lines.numberAt(after), lines.parse(text.substring(start, after)));
  }
}
