package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Referee;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first move that does not bring the goal nearer. The moves made plus the distance left
 * stay constant along a shortest path, and rise with each wasted move.
 *
 * <p>A distance is costly, so that sum is worked out only after each window of many moves. If it
 * has risen, a binary search of the window finds the move. Comparing with a solver's own moves
 * would be wrong, since there can be several shortest paths.
 */
final class WasteFinder {
  private static final int WINDOW = 1 << 16;

  /** Whether a position is on a shortest path. */
  private enum Track {
    ON,
    OFF,
    UNKNOWN
  }

  private record Step(int from, int to, long line) {}

  private final Distances distances;
  private Position good; // the latest position known to be on a shortest path
  private long goodMoves;
  private final List<Step> window = new ArrayList<>(); // the legal moves since then
  private boolean isLooking = true;
  private @Nullable Waste found;

  WasteFinder(Distances distances) {
    good = distances.puzzle().start();
    this.distances = distances;
  }

  /** Takes a legal move that the referee has just made. */
  void add(Move move, long line, Referee referee) {
    if (isLooking) {
      window.add(new Step(move.from(), move.to(), line));
      if (window.size() == WINDOW) {
        finish(referee);
      }
    }
  }

  /** Takes many legal moves at once, unless the first waste could be among them. */
  boolean tryJump(Position reached, long moves) {
    return !isLooking || advanceTo(reached, window.size() + moves) == Track.ON;
  }

  /** The first waste among all the moves so far. */
  @Nullable Waste finish(Referee referee) {
    if (isLooking && !window.isEmpty()) {
      Track track = advanceTo(referee.position(), window.size());
      isLooking = track == Track.ON;
      found = track == Track.OFF ? bisect() : null;
    }
    return found;
  }

  /**
   * Searches the window for its first wasted move. Most answers go wrong early, so the search tries
   * the first few moves first, and doubles from there.
   */
  private @Nullable Waste bisect() {
    while (window.size() > 1) {
      int cut = (int) Math.min(window.size() / 2, goodMoves + 2);
      Referee referee = refereeAtGood();
      window.subList(0, cut).forEach(step -> referee.move(step.from, step.to));
      Track track = advanceTo(referee.position(), cut);
      if (track == Track.UNKNOWN) {
        return null;
      } else if (track == Track.OFF) {
        window.subList(cut, window.size()).clear();
      }
    }
    Step step = window.get(0);
    return new Waste(
        goodMoves + 1,
        step.line,
        new Move(refereeAtGood().top(step.from), step.from, step.to),
        good);
  }

  private Referee refereeAtGood() {
    return Referee.of(distances.puzzle().startingFrom(good));
  }

  /** Drops the window's first moves, if the position that they reach is on a shortest path. */
  private Track advanceTo(Position position, long moves) {
    BigInteger shortest = distances.shortest();
    BigInteger left = shortest == null ? null : distances.from(position);
    if (left == null) {
      return Track.UNKNOWN;
    }
    if (left.add(BigInteger.valueOf(goodMoves + moves)).compareTo(shortest) > 0) {
      return Track.OFF;
    }
    good = position;
    goodMoves += moves;
    window.subList(0, (int) Math.min(moves, window.size())).clear();
    return Track.ON;
  }
}
