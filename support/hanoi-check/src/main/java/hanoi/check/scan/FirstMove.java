package hanoi.check.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.check.event.Notation;
import hanoi.check.event.ParsedLine;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a first move that shares its line with a prompt, as in "How many disks? A -> C". A title
 * such as "Goal: A -> C" looks the same, and is told apart when an attempt is chosen.
 *
 * @param lines the lines, with the prompt on one of its own
 * @param titles the first and the last move, if their lines could be titles
 */
record FirstMove(List<ParsedLine> lines, List<WrittenMove> titles) {
  /** Of words in a prompt. */
  private static final int MAX_PROMPT = 60;

  /** A base case has its own wording, so a move is compared with several of its neighbours. */
  private static final int NEIGHBOURS = 4;

  private static final Pattern ASKS =
      Pattern.compile("(?i)\\?|\\b(?:enter|input|type|give|how many|number of|size)\\b|输入|입력|入力");

  static FirstMove find(List<ParsedLine> lines, Notation notation) {
    List<ParsedLine> moves = lines.stream().filter(ParsedLine::isMoves).toList();
    int at = Iterables.indexOf(lines, line -> !line.isUnknown() && !line.isPicture());
    if (at < 0 || !lines.get(at).isMoves()) {
      return new FirstMove(at < 0 ? withOnlyMove(lines, notation) : lines, List.of());
    }
    List<WrittenMove> titles = new ArrayList<>();
    if (moves.size() > NEIGHBOURS && standsOut(Lists.reverse(moves))) {
      titles.add(moves.get(moves.size() - 1).firstMove());
    }
    if (moves.size() > 1 && standsOut(moves)) {
      titles.add(moves.get(0).firstMove());
    }
    int before = at - 1;
    while (before >= 0
        && (lines.get(before).isPicture() || NonMoveLine.isBlank(lines.get(before).line()))) {
      before--;
    }
    ParsedLine hidden =
        before < 0 || !notation.isRepeatable()
            ? null
            : moveAtEnd(lines.get(before).line(), moves, notation);
    if (hidden == null) {
      return new FirstMove(lines, titles);
    }
    Line line = lines.get(before).line();
    Line prompt = line.slice(0, line.words().size() - hidden.line().words().size());
    if (prompt.count(Kind.NUMBER) > 0 || !ASKS.matcher(prompt.text()).find()) {
      titles.add(hidden.firstMove());
    }
    List<ParsedLine> cut = new ArrayList<>(lines);
    cut.set(before, hidden);
    return new FirstMove(cut, titles);
  }

  /** An answer of one move, as in "How many disks? A -> C", has no other line to compare with. */
  private static List<ParsedLine> withOnlyMove(List<ParsedLine> lines, Notation notation) {
    List<ParsedLine> cut = new ArrayList<>(lines);
    for (int at = 0; at < Math.min(NEIGHBOURS, lines.size()); at++) {
      Line line = lines.get(at).line();
      ParsedLine move = lines.get(at).isUnknown() ? moveAtEnd(line, List.of(), notation) : null;
      if (move != null
          && (move.firstMove().notation().equals("pattern") || ASKS.matcher(line.text()).find())) {
        cut.set(at, move);
        break;
      }
    }
    return cut;
  }

  /** Whether the first of these lines is one move, and is worded unlike the next few. */
  private static boolean standsOut(List<ParsedLine> moves) {
    Line line = moves.get(0).line();
    String shape = line.shape();
    return moves.get(0).events().size() == 1
        && moves.stream()
            .skip(1)
            .limit(NEIGHBOURS)
            .noneMatch(next -> next.line().shape().equals(shape));
  }

  /**
   * The longest end of the line that is a move, if it is worded as the next moves or follows a
   * mark.
   */
  private static @Nullable ParsedLine moveAtEnd(
      Line line, List<ParsedLine> next, Notation notation) {
    Tokens words = line.words();
    for (int at = 1; at < Math.min(MAX_PROMPT, words.size()); at++) {
      Line rest = line.slice(at, words.size());
      List<WrittenMove> moves = notation.moves(rest);
      if (moves.isEmpty()) {
        continue;
      }
      if (moves.get(0).notation().equals("pattern")) {
        return new ParsedLine(rest, moves);
      }
      Token last = words.get(at - 1);
      for (ParsedLine model : next.subList(0, Math.min(NEIGHBOURS, next.size()))) {
        // With no space after the prompt, its last word takes in the move's first.
        boolean isGlued =
            last.is(Kind.WORD)
                && model.line().shape().endsWith(rest.shape())
                && model.line().words().size() == rest.words().size() + 1
                && !model.line().words().get(0).isValue();
        if (isGlued || model.line().shape().equals(rest.shape())) {
          return new ParsedLine(rest, moves);
        }
      }
      boolean asks = ASKS.matcher(line.text()).find();
      boolean followsPrompt =
          (last.is(Kind.COLON) || last.is("?"))
              && !rest.endsWith(Kind.COLON)
              && (rest.isBare() ? asks && next.isEmpty() : asks || !line.has(Kind.TOPIC));
      if (followsPrompt) {
        return new ParsedLine(rest, moves);
      }
      if (!rest.words().get(0).isAny(Kind.NUMBER, Kind.OPEN, Kind.COMMA, Kind.DASH)) {
        return null; // a sentence that ends in a move; but "(1-9): A -> C" has a shorter end
      }
    }
    return null;
  }
}
