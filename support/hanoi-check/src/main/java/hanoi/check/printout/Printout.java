package hanoi.check.printout;

import static java.util.stream.Collectors.toCollection;

import hanoi.api.Puzzle;
import hanoi.check.event.Line;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Decides whether a text is a printout, and which of its repeated lines are the moves. */
public final class Printout {
  /** A title and a footer may look like moves. More known moves than that are the answer's own. */
  private static final int MAX_TITLES = 2;

  private Printout() {}

  /** The wordings to read beside the known notations: none, one, or also that of a base case. */
  public static List<PatternLearner> wordings(List<Line> lines, Puzzle puzzle) {
    List<WrittenMove> known = new ArrayList<>();
    boolean areKnownBare = true;
    for (Line line : lines) {
      known.addAll(line.moves());
      areKnownBare &= !line.isMoves() || line.words().isBare();
    }
    boolean isMisread = isMisread(known, puzzle.pegs());
    int knownCount = isMisread ? 0 : known.size();
    List<Line> open =
        lines.stream()
            .filter(
                line ->
                    line.isUnknown()
                        ? knownCount <= MAX_TITLES || line.words().count(Token::couldVary) >= 2
                        : isMisread && line.isMoves())
            .toList();
    List<PatternLearner> groups =
        areKnownBare || open.size() >= knownCount / 2 ? PatternLearner.of(open, puzzle) : List.of();
    if (groups.isEmpty()) {
      return List.of();
    }
    PatternLearner main = groups.get(0);
    if (knownCount > 0 && areHalves(known, main.moves())) {
      return List.of(main);
    }
    if (knownCount > MAX_TITLES) {
      boolean areKnownPictures =
          areKnownBare
              && BareLines.followMost(
                  lines, line -> !main.patterns().get(0).moves(line.words()).isEmpty());
      return areKnownPictures ? List.of(main) : List.of();
    }
    if ((knownCount > 0 && main.size() <= MAX_TITLES)
        || (isMisread && main.size() < known.size() / 2)) {
      return List.of();
    }
    return groups.size() > 1 && areHalves(main.moves(), groups.get(1).moves())
        ? groups.subList(0, 2)
        : List.of(main);
  }

  /** Whether numbers were taken in a wrong order, as when "1 3 1" ends in the disk. */
  private static boolean isMisread(List<WrittenMove> moves, int pegs) {
    boolean isOrderStated = moves.stream().anyMatch(WrittenMove::statesOrder);
    long nonsense =
        isOrderStated ? 0 : moves.stream().filter(move -> move.isNonsense(pegs)).count();
    return nonsense >= 2 && 4 * nonsense >= moves.size();
  }

  /**
   * A recursion often words its base case differently. That is every other move, all by the
   * smallest disk. A line that repeats the move before it in other words is no such half.
   */
  static boolean areHalves(List<WrittenMove> one, List<WrittenMove> other) {
    List<WrittenMove> larger = one.size() >= other.size() ? one : other;
    List<WrittenMove> smaller = one.size() >= other.size() ? other : one;
    boolean isEcho =
        IntStream.range(0, smaller.size()).allMatch(i -> smaller.get(i).hasPegsOf(larger.get(i)));
    return 2 * smaller.size() >= larger.size()
        && takeTurns(larger, smaller)
        && !isEcho
        && (isOneDisk(larger) || isOneDisk(smaller));
  }

  /**
   * Whether one of the other moves stands between nearly every two of the first. A trace's calls
   * come in runs.
   */
  private static boolean takeTurns(List<WrittenMove> moves, List<WrittenMove> others) {
    NavigableSet<Long> lines =
        others.stream().map(WrittenMove::line).collect(toCollection(TreeSet::new));
    long undivided =
        IntStream.range(1, moves.size())
            .filter(
                i ->
                    lines
                        .subSet(moves.get(i - 1).line(), true, moves.get(i).line(), true)
                        .isEmpty())
            .count();
    return undivided <= 1 + moves.size() / 8;
  }

  /** Whether nearly every move starts where the one before it ended. */
  private static boolean isOneDisk(List<WrittenMove> moves) {
    long links =
        IntStream.range(1, moves.size())
            .filter(i -> moves.get(i).from().equalsIgnoreCase(moves.get(i - 1).to()))
            .count();
    return moves.size() >= 2 && links >= Math.max(1, moves.size() - 3 - moves.size() / 8);
  }
}
