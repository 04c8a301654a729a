package hanoi.check.printout;

import hanoi.check.event.Line;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A line of bare numbers such as "3 2" is a move among its own kind. Among moves of another form,
 * it is often a row of a picture that {@link Pictures} does not know, or a count.
 */
public final class BareLines {
  /** Fewer moves show no regular layout. */
  private static final int MIN_MOVES = 3;

  private BareLines() {}

  /** The lines, with those that only look like moves no longer taken for any. */
  public static List<Line> withoutPicturesAndCounts(List<Line> lines, int pegs) {
    List<Line> bare = lines.stream().filter(line -> line.isMoves() && !isDistinct(line)).toList();
    List<Line> kept = new ArrayList<>(lines);
    if (bare.isEmpty() || areHalfOfTheMoves(bare, lines, pegs)) {
      return kept;
    } else if (followMost(lines, BareLines::isDistinct)) {
      for (int at = 0; at < lines.size(); at++) {
        if (isDistinct(lines.get(at))) {
          markAsPictures(kept, at, 1);
          markAsPictures(kept, at, -1);
        }
      }
    } else if (bare.size() == 1
        && bare.get(0).firstMove().isNonsense(pegs)
        && lines.stream().filter(BareLines::isDistinct).count() >= MIN_MOVES) {
      kept.set(lines.indexOf(bare.get(0)), bare.get(0).with());
    }
    return kept;
  }

  /** As when a recursion prints its base case alone in words, and no other numbers. */
  private static boolean areHalfOfTheMoves(List<Line> bare, List<Line> lines, int pegs) {
    List<WrittenMove> moves = bare.stream().map(Line::firstMove).toList();
    return moves.stream().noneMatch(move -> move.isNonsense(pegs))
        && lines.stream()
            .noneMatch(line -> !line.isMoves() && line.words().size() > 1 && hasBareNumbers(line))
        && Printout.areHalves(
            moves, lines.stream().filter(BareLines::isDistinct).map(Line::firstMove).toList());
  }

  private static boolean hasBareNumbers(Line line) {
    return line.isPicture() || (line.words().isBare() && line.words().has(Kind.NUMBER));
  }

  private static boolean isDistinct(Line line) {
    return line.isMoves()
        && (!line.words().isBare()
            || line.firstMove().isIn("pattern")
            || line.firstMove().isIn("csv"));
  }

  /** Whether bare lines with numbers follow at least two in three of some moves. */
  static boolean followMost(List<Line> lines, Predicate<Line> isMove) {
    int moves = 0;
    int followed = 0;
    boolean isWaiting = false;
    for (Line line : lines) {
      if (isMove.test(line)) {
        moves++;
        isWaiting = true;
      } else if (isWaiting && hasBareNumbers(line)) {
        followed++;
        isWaiting = false;
      }
    }
    return moves >= MIN_MOVES && 3 * followed >= 2 * moves;
  }

  /** From a move in one direction, as far as the next such move or a word such as "Answer". */
  private static void markAsPictures(List<Line> lines, int move, int direction) {
    for (int at = move + direction; at >= 0 && at < lines.size(); at += direction) {
      Line line = lines.get(at);
      if (isDistinct(line) || line.words().has(Kind.ANSWER, Kind.MOVES)) {
        return;
      }
      if (line.isMoves()) {
        lines.set(at, Pictures.unreadable(line));
      }
    }
  }
}
