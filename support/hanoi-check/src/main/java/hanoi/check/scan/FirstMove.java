package hanoi.check.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.check.event.Line;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.reply.Remark;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a first move that ends a line of other text, as in "How many disks? A -> C" or "I choose [A
 * C]". A title such as "Goal: A -> C" looks the same, and is told apart when an attempt is chosen.
 *
 * @param lines the lines, with that move in the place of its line
 * @param titles the first and the last move, if their lines could be titles
 */
record FirstMove(List<Line> lines, List<WrittenMove> titles) {
  /** The most words before the move. */
  private static final int MAX_PROMPT = 60;

  /** A base case has its own wording, so a move is compared with several of its neighbours. */
  private static final int NEIGHBOURS = 4;

  private static final Pattern ASKS =
      Pattern.compile("(?i)\\?|\\b(?:enter|input|type|give|how many|number of|size)\\b|输入|입력|入力");
  private static final Pattern DOUBT =
      Pattern.compile("(?i)\\b(?:not?|cannot|never|illegal|unable|if|or)\\b|n['’]t\\b|\\?\\s*$");

  static FirstMove find(List<Line> lines, Notation notation) {
    List<Line> moves = lines.stream().filter(Line::isMoves).toList();
    int first = Iterables.indexOf(lines, line -> !line.isUnknown() && !line.isPicture());
    if (first >= 0 && !lines.get(first).isMoves()) {
      return new FirstMove(lines, List.of());
    }
    List<WrittenMove> titles = new ArrayList<>();
    if (moves.size() > NEIGHBOURS && standsOut(Lists.reverse(moves))) {
      titles.add(moves.get(moves.size() - 1).firstMove());
    }
    if (moves.size() > 1 && standsOut(moves)) {
      titles.add(moves.get(0).firstMove());
    }
    int at = first < 0 ? onlyLineWithMove(lines, notation) : lineBefore(lines, moves, notation);
    Line hidden = at < 0 ? null : moveAtEnd(lines.get(at), moves, notation);
    if (hidden == null) {
      return new FirstMove(lines, titles);
    }
    Tokens words = lines.get(at).words();
    Tokens prompt = words.subList(0, words.size() - hidden.words().size());
    if (first >= 0 && (prompt.has(Kind.NUMBER) || !asks(prompt))) {
      titles.add(hidden.firstMove());
    }
    List<Line> cut = new ArrayList<>(lines);
    cut.set(at, hidden);
    return new FirstMove(cut, titles);
  }

  /** The line before the first move's that ends in one, or -1. Decoration may stand between. */
  private static int lineBefore(List<Line> lines, List<Line> moves, Notation notation) {
    int first = lines.indexOf(moves.get(0));
    int spare =
        moves.size() > 1
            ? 1 + lines.subList(first + 1, lines.size()).indexOf(moves.get(1))
            : 1; // as many as follow it
    for (int at = first - 1; at >= 0 && spare > 0; at--) {
      Line line = lines.get(at);
      if (line.isUnknown() && !NonMoveLine.isBlank(line.words())) {
        if (moveAtEnd(line, moves, notation) != null) {
          return recurs(line, lines.subList(first, lines.size())) ? -1 : at;
        }
        spare--;
      }
    }
    return -1;
  }

  /**
   * A prompt is printed once. A line such as "solving for 2: A -> B" that comes again is a trace.
   */
  private static boolean recurs(Line line, List<Line> later) {
    String shape = line.words().shape();
    return later.stream()
        .anyMatch(other -> other.isUnknown() && other.words().shape().equals(shape));
  }

  /** In a text without moves: the one line that names any, or else the first that asks; or -1. */
  private static int onlyLineWithMove(List<Line> lines, Notation notation) {
    List<Line> naming =
        lines.stream()
            .filter(
                line ->
                    line.isUnknown()
                        && (Remark.holdsRoute(line.words())
                            || moveAtEnd(line, List.of(), notation) != null))
            .limit(NEIGHBOURS)
            .toList();
    return naming.stream()
        .filter(line -> naming.size() == 1 || asks(line.words()))
        .findFirst()
        .map(lines::indexOf)
        .orElse(-1);
  }

  private static boolean asks(Tokens words) {
    return ASKS.matcher(words.source()).find();
  }

  /** Whether the first of these lines is one move, and is worded unlike the next few. */
  private static boolean standsOut(List<Line> moves) {
    return moves.get(0).events().size() == 1
        && moves.stream()
            .skip(1)
            .limit(NEIGHBOURS)
            .noneMatch(next -> next.words().shape().equals(moves.get(0).words().shape()));
  }

  /** The longest end of a line that is a move, if anything shows that it is meant as one. */
  private static @Nullable Line moveAtEnd(Line line, List<Line> next, Notation notation) {
    Tokens words = line.words();
    for (int at = 1;
        at < Math.min(MAX_PROMPT, words.size()) && words.count(Token::couldVary) > 0;
        at++) {
      Tokens before = words.subList(0, at);
      Line rest = Line.of(line.number(), words.from(at), notation);
      if (rest.isUnknown()) {
        continue;
      }
      if (rest.firstMove().isIn("pattern")
          || next.stream()
              .limit(NEIGHBOURS)
              .anyMatch(model -> isWordedAs(model.words(), before, rest.words()))
          || followsPrompt(before, rest.words(), next.isEmpty())
          || (next.isEmpty() && endsSentence(before, rest))) {
        return rest;
      }
      if (!rest.words().get(0).isAny(Kind.NUMBER, Kind.OPEN, Kind.COMMA, Kind.DASH)) {
        return null; // but "(1-9): A -> C" has a shorter end
      }
    }
    return null;
  }

  /** With no space after the prompt, its last word takes in the move's first. */
  private static boolean isWordedAs(Tokens model, Tokens before, Tokens move) {
    boolean mayBeGlued = before.last().is(Kind.WORD) && !model.get(0).isValue();
    return model.shape().equals(move.shape())
        || (mayBeGlued && model.from(1).shape().equals(move.shape()));
  }

  private static boolean followsPrompt(Tokens before, Tokens move, boolean isOnlyMove) {
    return (before.last().is(Kind.COLON) || before.last().is("?"))
        && !move.last().is(Kind.COLON)
        && (isOnlyMove
            ? asks(before)
            : !move.isBare()
                && (asks(before) || !(before.has(Kind.TOPIC) || move.has(Kind.TOPIC))));
  }

  /** A lone move needs brackets, an arrow or "to", and must be all that its sentence says. */
  private static boolean endsSentence(Tokens before, Line move) {
    Tokens words = move.words();
    return (words.get(0).is("[") || Remark.holdsRoute(words))
        && !words.last().is(Kind.COLON)
        && !before.has(Kind.NUMBER, Kind.TOPIC, Kind.ARROW, Kind.FROM)
        && !Remark.holdsRoute(before)
        && !DOUBT.matcher(words.source()).find();
  }
}
