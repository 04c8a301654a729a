package hanoi.internal.playing;

import hanoi.api.Count;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Solution;
import hanoi.internal.Range;
import java.math.BigInteger;

/**
 * A sink that passes on only the moves between two offsets, and then stops the solver. The default
 * methods of {@link Solution} use it to count, to skip moves and to stop early.
 */
public final class Window implements MoveSink {
  /**
   * An offset that is never reached. Larger offsets are cut down to it, since no run plays 2^63
   * moves.
   */
  private static final long ENDLESS = Long.MAX_VALUE;

  private final MoveSink sink;
  private final long begin;
  private final long end;
  private long seen;

  private Window(MoveSink sink, long begin, long end) {
    this.sink = sink;
    this.begin = begin;
    this.end = end;
  }

  public static long count(Solution solution) {
    Window window = new Window((disk, from, to) -> {}, ENDLESS, ENDLESS);
    solution.play(window);
    return window.seen;
  }

  public static void playAfter(Solution solution, BigInteger skip, MoveSink sink) {
    Window window = new Window(sink, saturate("skip", skip), ENDLESS);
    solution.play(window);
    Count.of(window.seen).checkOffset(skip);
  }

  public static void playAtMost(
      Solution solution, BigInteger skip, BigInteger limit, MoveSink sink) {
    Window window = new Window(sink, 0, saturate("limit", limit));
    try {
      solution.play(skip, window);
    } catch (Closed closed) {
      if (closed.window != window) {
        throw closed;
      }
    }
  }

  private static long saturate(String what, BigInteger moves) {
    Range.checkNotNegative(what, moves);
    return moves.bitLength() < Long.SIZE ? moves.longValue() : ENDLESS;
  }

  @Override
  public void move(int disk, int from, int to) {
    if (seen == end) {
      throw new Closed(this);
    }
    if (seen++ >= begin) {
      sink.move(disk, from, to);
    }
  }

  @Override
  public void moveAll(MoveBlock block) {
    long after = seen + block.size();
    if (after <= begin) {
      seen = after;
    } else if (seen >= begin && after <= end) {
      seen = after;
      sink.moveAll(block);
    } else {
      MoveSink.super.moveAll(block);
    }
  }

  /**
   * Thrown to stop the solver at the end of a window. It names that window, since windows can be
   * nested.
   */
  private static final class Closed extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient Window window;

    Closed(Window window) {
      super("the window is closed", null, false, false);
      this.window = window;
    }
  }
}
