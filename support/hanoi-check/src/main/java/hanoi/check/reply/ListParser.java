package hanoi.check.reply;

import com.google.common.base.CharMatcher;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.LineParser;
import hanoi.check.event.Omission;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds bracketed lists of moves, anywhere in the text and across lines. An entry is in brackets of
 * its own or in quotes.
 */
public final class ListParser {
  /** No entry that is a move has more characters, with any remarks in it. */
  private static final int MAX_ENTRY = 10_000;

  private static final int MAX_LABEL = 30;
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
  private final List<Event> events = new ArrayList<>();
  private final List<Integer> numbers = new ArrayList<>(); // of the first entries
  private final List<String> comments = new ArrayList<>(); // since the last entry
  private int at;
  private int entries;
  private int moves;
  private Event.@Nullable Broken junk; // text between entries: a fault only if the list goes on

  private ListParser(LineParser lines, Puzzle puzzle) {
    this.lines = lines;
    this.puzzle = puzzle;
    text = lines.text;
  }

  /** The lines of a text, where each list counts as one line. */
  public static List<Line> parse(LineParser lines, Puzzle puzzle) {
    List<Line> found = new ArrayList<>();
    int done = 0;
    for (int start = lines.text.indexOf('['); start >= 0; ) {
      ListParser list = new ListParser(lines, puzzle);
      if (list.parseFrom(start)) {
        found.addAll(lines.lines(done, start));
        found.add(
            lines
                .line(start, start + 1, lines.numberAt(start))
                .with(list.events.toArray(Event[]::new)));
        done = list.at;
      }
      start = lines.text.indexOf('[', list.at);
    }
    found.addAll(lines.lines(done, lines.text.length()));
    return found;
  }

  /** Says whether a list of moves opens at a bracket. LaTeX's {@code \[} opens none. */
  private boolean parseFrom(int start) {
    at = start + 1;
    events.add(new Event.ListStart(line()));
    boolean isClosed = !text.startsWith("\\", start - 1) && parseEntries();
    if (moves == 0 || isPosition(isClosed, text.substring(Math.max(0, start - MAX_LABEL), start))) {
      return false;
    }
    if (comments.stream().anyMatch(comment -> Omission.in(comment) != Omission.NONE)) {
      addGap(Omission.HINTED); // the comment says why no more entries follow
    }
    if (isClosed) {
      addJunk();
    }
    events.add(isClosed ? new Event.ListEnd(line()) : new Event.CutOff(line()));
    return true;
  }

  /** Says whether the closing bracket was found. */
  private boolean parseEntries() {
    while (at < text.length() && !sees("```") && (junk == null || endOf(BLANK_LINE) < 0)) {
      char c = text.charAt(at);
      if (SEPARATORS.indexOf(c) >= 0) {
        at++;
      } else if (nesting(c) > 0 || QUOTES.indexOf(c) >= 0) {
        if (seesListStart() || !parseEntry()) {
          return false;
        }
      } else if (c == ']') {
        at++;
        if (moves == 0 || moves < entries || endOf(ENTRY_AFTER_END) < 0) {
          return true;
        }
        junk =
            new Event.Broken(
                lines.numberAt(endOf(ENTRY_AFTER_END)),
                "]" + restOfLine()); // as in "[[1,2]], [1,3]]"
      } else if (c == '#' || sees("//")) {
        comments.add(restOfLine());
        at = lines.endAt(at);
      } else if (sees("/*")) {
        addGap(Omission.in(restOfLine()));
        at = endOf(BLOCK_COMMENT);
      } else if (entries == 0) {
        return false;
      } else {
        if (junk == null) {
          addGap(Omission.in(restOfLine()) == Omission.NONE ? Omission.NONE : Omission.STATED);
          junk = new Event.Broken(line(), restOfLine());
        }
        at = endOf(JUNK);
      }
    }
    return false;
  }

  /** False if the text or its code block ends within the entry. */
  private boolean parseEntry() {
    int start = at;
    char opening = text.charAt(at);
    boolean isString = QUOTES.indexOf(opening) >= 0;
    boolean isOver = false;
    for (int depth = 0; !isOver && at - start < MAX_ENTRY; at++) {
      if (at == text.length() || (text.charAt(at) == '`' && sees("```"))) {
        return false;
      }
      depth += nesting(text.charAt(at));
      isOver =
          isString
              ? at > start && QUOTES.indexOf(text.charAt(at)) >= 0
              : depth == 0 || (depth > 1 && opening != '{');
    }
    add(lines.line(start, at, line()), isString);
    return true;
  }

  private void add(Line entry, boolean isString) {
    addJunk();
    comments.clear();
    if (entries++ < puzzle.pegs()) {
      numbers.addAll(WrittenMove.numbersIn(entry.words()));
    }
    if (entry.isMoves()) {
      moves++;
      for (WrittenMove move : entry.moves()) {
        events.add(
            isString || !move.isIn("pairs")
                ? move
                : new WrittenMove("json", "", move.disk(), move.from(), move.to())
                    .onLine(move.line()));
      }
    } else if (moves > 0 && Omission.in(entry.words().text()) == Omission.STATED) {
      addGap(Omission.STATED);
    } else {
      events.add(new Event.Broken(entry.number(), entry.words().text()));
    }
  }

  private void addGap(Omission omission) {
    if (moves > 0) {
      events.add(new Event.Gap(line(), omission));
    }
  }

  private void addJunk() {
    if (junk != null) {
      events.add(junk);
      junk = null;
    }
  }

  /** A list with an entry for each peg, such as [[3,2],[1],[]], may be a position instead. */
  private boolean isPosition(boolean isClosed, String label) {
    if (entries > puzzle.pegs() || (isClosed && entries < puzzle.pegs())) {
      return false;
    }
    return moves < entries
        || (entries == puzzle.pegs() && Pictures.isEachDiskOnce(numbers, puzzle.disks()))
        || STATE_LABEL.matcher(label).find();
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

  private String restOfLine() {
    return text.substring(at, Math.min(lines.endAt(at), at + Omission.MAX_LENGTH));
  }

  private long line() {
    return lines.numberAt(at);
  }

  /** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
  public static int nesting(char c) {
    return switch (c) {
      case '[', '(', '{' -> 1;
      case ']', ')', '}' -> -1;
      default -> 0;
    };
  }
}
