package hanoi.api;

import java.math.BigInteger;

/**
 * A solution that computes its count, and can start anywhere without replaying. This class checks
 * each offset, so a subclass holds only its algorithm.
 */
public abstract class JumpingSolution implements Solution {
  private final Position start;

  /** For subclasses, which must be safe to use from several threads. */
  protected JumpingSolution(Position start) {
    this.start = start;
  }

  @Override
  public abstract Count count();

  /** Plays the moves that follow so many, which are from 0 to the count. */
  protected abstract void playAfter(BigInteger moves, MoveSink sink);

  /** {@return the position after so many moves, which are from 1 to the count} */
  protected abstract Position jumpTo(BigInteger moves);

  @Override
  public final Position start() {
    return start;
  }

  @Override
  public final void play(MoveSink sink) {
    play(BigInteger.ZERO, sink);
  }

  @Override
  public final void play(BigInteger skip, MoveSink sink) {
    check(skip);
    playAfter(skip, sink);
  }

  @Override
  public final Position positionAfter(BigInteger moves) {
    check(moves);
    return moves.signum() == 0 ? start : jumpTo(moves);
  }

  private void check(BigInteger offset) {
    if (start.disks() > Position.MAX_DISKS) {
      throw new IllegalArgumentException("above " + Position.MAX_DISKS + " disks it only counts");
    }
    if (offset.signum() != 0) {
      count().checkOffset(offset);
    }
  }
}
