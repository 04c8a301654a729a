package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Referee;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first move that does not bring the goal nearer. Moves made plus distance left never
 * falls, so it is tested only when a window of moves is full or the last, and the window in which
 * it rose is bisected. Shortest paths can tie, so comparing with a solver's own moves would be
 * wrong.
 */
final class WasteFinder {
  private static final int WINDOW = 1 << 16;

  private enum Track {
    ON,
    OFF,
    UNKNOWN
  }

  private final Distances distances;
  private Position good; // the latest position known to be on a shortest path
  private long goodMoves;
  private char[] moves = new char[16]; // the legal moves since then: a byte for each peg
  private long[] lines = new long[16]; // and the line of each
  private int size;
  private boolean isLooking = true;
  private @Nullable Waste found;

  WasteFinder(Distances distances) {
    good = distances.puzzle().start();
    this.distances = distances;
  }

  /** Takes a legal move that the referee has just made. */
  void add(int from, int to, long line, Referee referee) {
    if (!isLooking) {
      return;
    }
    moves[size] = (char) ((from << Byte.SIZE) | to);
    lines[size++] = line;
    if (size == moves.length) {
      makeRoom(referee);
    }
  }

  private void makeRoom(Referee referee) {
    if (size == WINDOW) {
      look(referee.position());
    } else {
      moves = Arrays.copyOf(moves, 2 * size);
      lines = Arrays.copyOf(lines, 2 * size);
    }
  }

  /** The first waste among all the moves. */
  @Nullable Waste finish(Referee referee) {
    if (isLooking && size > 0) {
      look(referee.position());
    }
    return found;
  }

  private int from(int index) {
    return moves[index] >> Byte.SIZE;
  }

  private int to(int index) {
    return moves[index] & 0xff;
  }

  private void look(Position reached) {
    Track track = advanceTo(reached, size);
    isLooking = track == Track.ON;
    if (track == Track.OFF) {
      bisect();
    }
    size = 0;
  }

  private void bisect() {
    int on = 0; // this many of the window's moves waste nothing
    for (int off = size; off - on > 1; ) {
      // Most answers go wrong early, and there they share positions whose distances are known.
      int middle = on + Math.max(1, (off - on) / (on == 0 ? 4 : 2));
      Referee referee = refereeAtGood();
      for (int i = on; i < middle; i++) {
        referee.move(from(i), to(i));
      }
      switch (advanceTo(referee.position(), middle - on)) {
        case ON -> on = middle;
        case OFF -> off = middle;
        case UNKNOWN -> {
          return;
        }
      }
    }
    found =
        new Waste(
            goodMoves + 1,
            lines[on],
            new Move(refereeAtGood().top(from(on)), from(on), to(on)),
            good);
  }

  private Referee refereeAtGood() {
    return Referee.of(distances.puzzle().startingFrom(good));
  }

  private Track advanceTo(Position position, int made) {
    BigInteger shortest = distances.shortest();
    BigInteger left = shortest == null ? null : distances.from(position);
    if (left == null) {
      return Track.UNKNOWN;
    }
    if (left.add(BigInteger.valueOf(goodMoves + made)).compareTo(shortest) > 0) {
      return Track.OFF;
    }
    good = position;
    goodMoves += made;
    return Track.ON;
  }
}
