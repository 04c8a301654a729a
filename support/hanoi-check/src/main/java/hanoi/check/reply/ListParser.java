package hanoi.check.reply;

import static java.util.stream.Collectors.joining;

import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Omission;
import hanoi.check.event.ParsedLine;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.Pictures;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds bracketed lists of moves, anywhere in the text and across lines. An entry is in brackets of
 * its own or in quotes.
 */
public final class ListParser {
  /** No entry that is a move has more tokens, with any remarks in it. */
  private static final int MAX_ENTRY = 2_000;

  private static final int MAX_LABEL = 30;
  private static final Pattern STATE_LABEL =
      Pattern.compile(
          "(?i)(?:state|position|pegs|configuration|config|towers)\\W{0,8}(?:\\w+\\W{1,6})?$");
  private static final Token END = new Token(Kind.FENCE, "", 0, 0);

  /** An entry's words, and the moves that they are, on no line yet. */
  private record Entry(Tokens words, List<WrittenMove> moves) {
    static Entry of(Tokens words, boolean isString, int pegs) {
      List<WrittenMove> moves = new ArrayList<>();
      for (WrittenMove move : MoveParser.parse(words, 0, pegs)) {
        boolean isPair = !isString && move.notation().equals("pairs");
        moves.add(
            isPair
                ? new WrittenMove(0, "json", "", "", move.disk(), move.from(), move.to())
                : move);
      }
      return new Entry(words, moves);
    }
  }

  private final Map<String, Entry> entriesByText =
      new HashMap<>(); // a long list has few different ones
  private final List<Line> lines;
  private final Puzzle puzzle;
  private int row; // the index of the line
  private int at; // the index of the next token in that line

  private ListParser(List<Line> lines, Puzzle puzzle) {
    this.lines = lines;
    this.puzzle = puzzle;
  }

  /** The lines, with each list and the prose that shares its lines made into events. */
  public static List<ParsedLine> parse(List<Line> lines, Puzzle puzzle) {
    return new ListParser(lines, puzzle).all();
  }

  private List<ParsedLine> all() {
    List<ParsedLine> parsed = new ArrayList<>();
    int doneRow = 0; // all before this place has been added
    int doneAt = 0;
    while (skipToBracket()) {
      int startRow = row;
      int startAt = at;
      List<Event> list = new OneList().parse();
      if (!list.isEmpty()) {
        addText(doneRow, doneAt, startRow, startAt, parsed);
        parsed.add(new ParsedLine(lines.get(startRow), list));
        doneRow = row;
        doneAt = at;
      }
    }
    addText(doneRow, doneAt, lines.size(), 0, parsed);
    return parsed;
  }

  /** Whole lines are left for other parsers. What shares a line with a list is prose. */
  private void addText(int fromRow, int fromAt, int toRow, int toAt, List<ParsedLine> parsed) {
    for (int i = fromRow; i <= toRow && i < lines.size(); i++) {
      Line line = lines.get(i);
      int start = i == fromRow ? fromAt : 0;
      int end = i == toRow ? toAt : line.tokens().size();
      if (start == 0 && i < toRow) {
        parsed.add(ParsedLine.unknown(line));
      } else if (start < end) {
        String text =
            line.source()
                .substring(line.tokens().get(start).start(), line.tokens().get(end - 1).end());
        parsed.add(
            new ParsedLine(
                line,
                List.of(
                    new Event.Gap(line.number(), Omission.in(text)),
                    new Event.Text(line.number(), ""))));
      }
    }
  }

  private boolean skipToBracket() {
    for (; row < lines.size(); row++, at = 0) {
      Line line = lines.get(row);
      for (; line.tokens().has(Kind.OPEN) && at < line.tokens().size(); at++) {
        if (line.tokens().get(at).is("[")) {
          return true;
        }
      }
    }
    return false;
  }

  /** The next token, on this line or a later one. The end of the text counts as a fence. */
  private Token peek() {
    Tokens tokens = lines.get(row).tokens();
    while (at >= tokens.size()) {
      if (row + 1 == lines.size()) {
        return END;
      }
      tokens = lines.get(++row).tokens();
      at = 0;
    }
    return tokens.get(at);
  }

  private Tokens tokensSince(int firstRow, int firstAt) {
    Tokens first = lines.get(firstRow).tokens();
    Tokens all = first.subList(firstAt, row == firstRow ? at : first.size());
    for (int i = firstRow + 1; i <= row; i++) {
      Tokens more = lines.get(i).tokens();
      all = all.followedBy(i == row ? more.subList(0, at) : more);
    }
    return all;
  }

  /** The next characters of the line, from a token on. */
  private String textFrom(Token token) {
    String source = lines.get(row).source();
    return source.substring(
        token.start(), Math.min(source.length(), token.start() + Omission.MAX_LENGTH));
  }

  private boolean sees(String mark) {
    Token token = peek();
    return !token.is(Kind.FENCE) && lines.get(row).source().startsWith(mark, token.start());
  }

  /** Whether the next two tokens are "[[", which starts a new list even within another. */
  private boolean seesListStart() {
    int oldRow = row;
    int oldAt = at;
    boolean isStart = peek().is("[");
    at++;
    isStart = isStart && peek().is("[");
    row = oldRow;
    at = oldAt;
    return isStart;
  }

  /** The entries of the list that opens at the next token. */
  private final class OneList {
    private final List<Event> events = new ArrayList<>();
    private final List<Integer> numbers = new ArrayList<>(); // of the first entries
    private int entries;
    private int moves;
    private Event.@Nullable Broken junk; // text between entries: a fault only if the list goes on
    private final List<String> comments = new ArrayList<>(); // since the last entry

    /** The list's events; none if it is no list of moves. */
    List<Event> parse() {
      Line first = lines.get(row);
      int start = peek().start();
      at++;
      events.add(new Event.ListStart(first.number()));
      boolean isClosed = parseEntries();
      if (moves == 0
          || isPosition(
              isClosed, first.source().substring(Math.max(0, start - MAX_LABEL), start))) {
        return List.of();
      }
      long line = lines.get(row).number();
      if (comments.stream()
          .anyMatch(
              comment ->
                  Omission.in(comment) != Omission.NONE)) { // it says why no more entries follow
        events.add(new Event.Gap(line, Omission.HINTED));
      }
      if (isClosed) {
        addJunk();
      }
      events.add(isClosed ? new Event.ListEnd(line) : new Event.CutOff(line));
      return events;
    }

    /** Says whether the closing bracket was found. */
    private boolean parseEntries() {
      while (true) {
        int rowBefore = row;
        Token token = peek();
        boolean passedBlankLine = row > rowBefore + 1;
        if (token.is(Kind.FENCE) || (junk != null && passedBlankLine)) {
          return false;
        } else if (token.isAny(Kind.COMMA, Kind.FILLER)) {
          at++;
        } else if (token.isAny(Kind.OPEN, Kind.QUOTE)) {
          if (seesListStart() || !parseEntry()) {
            return false;
          }
        } else if (token.is("]")) {
          at++;
          Event.Broken tooEarly = moves == 0 || moves < entries ? null : entryAfterEnd();
          if (tooEarly == null) {
            return true;
          }
          junk = tooEarly;
        } else if (sees("#") || sees("//")) {
          comments.add(textFrom(token));
          at = lines.get(row).tokens().size();
        } else if (sees("/*")) {
          addGap(Omission.in(textFrom(token)));
          skipBlockComment();
        } else if (entries == 0) {
          return false;
        } else {
          if (junk == null) {
            addGap(Omission.in(textFrom(token)) == Omission.NONE ? Omission.NONE : Omission.STATED);
            junk = new Event.Broken(lines.get(row).number(), textFrom(token));
          }
          at++;
        }
      }
    }

    private void skipBlockComment() {
      at += 2;
      while (!sees("*/") && !peek().equals(END)) {
        at++;
      }
      at += sees("*/") ? 2 : 0;
    }

    /** False if the text or its code block ends within the entry. */
    private boolean parseEntry() {
      Token opening = peek();
      int firstRow = row;
      int firstAt = at;
      int depth = 0;
      for (int taken = 0; taken < MAX_ENTRY; taken++) {
        Token token = peek();
        if (token.is(Kind.FENCE)) {
          return false;
        }
        at++;
        depth += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
        boolean isOver =
            opening.is(Kind.QUOTE)
                ? taken > 0 && token.is(Kind.QUOTE)
                : depth == 0 || (depth > 1 && !opening.is("{"));
        if (isOver) {
          break;
        }
      }
      Line last = lines.get(row);
      Supplier<Entry> parser =
          () ->
              Entry.of(
                  tokensSince(firstRow, firstAt).words(), opening.is(Kind.QUOTE), puzzle.pegs());
      if (row > firstRow) {
        add(parser.get(), last.number());
      } else {
        String text = last.source().substring(opening.start(), last.tokens().get(at - 1).end());
        add(entriesByText.computeIfAbsent(text, any -> parser.get()), last.number());
      }
      return true;
    }

    private void add(Entry entry, long line) {
      addJunk();
      comments.clear();
      if (entries++ < puzzle.pegs()) {
        entry.words.stream()
            .filter(token -> token.is(Kind.NUMBER))
            .forEach(token -> numbers.add(WrittenMove.valueOf(token.text())));
      }
      for (WrittenMove move : entry.moves) {
        events.add(move.onLine(line));
      }
      if (!entry.moves.isEmpty()) {
        moves++;
        return;
      }
      String text = entry.words.stream().map(Token::text).collect(joining(" "));
      if (moves > 0 && Omission.in(text) == Omission.STATED) {
        addGap(Omission.STATED);
      } else {
        events.add(new Event.Broken(line, text));
      }
    }

    private void addGap(Omission omission) {
      if (moves > 0) {
        events.add(new Event.Gap(lines.get(row).number(), omission));
      }
    }

    private void addJunk() {
      if (junk != null) {
        events.add(junk);
        junk = null;
      }
    }

    /** In "[[1,2]], [1,3]]" the list was closed too early. */
    private Event.@Nullable Broken entryAfterEnd() {
      int endRow = row;
      int endAt = at;
      Event.Broken found = null;
      if (peek().is(Kind.COMMA)) {
        at++;
        if (peek().is("[") && !seesListStart()) {
          found = new Event.Broken(lines.get(row).number(), lines.get(row).text());
        }
      }
      row = endRow;
      at = endAt;
      return found;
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
  }
}
