package hanoi.api;

import hanoi.internal.playing.MoveSpliterator;
import hanoi.internal.playing.Window;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A fixed sequence of legal moves, produced on demand. Only {@link #start()} and {@link
 * #play(MoveSink)} must be written: the rest work by replay, and a solver that can compute them
 * directly should override them.
 *
 * <p>A solution must be safe to use from several threads. One of more than {@link
 * Position#MAX_DISKS} disks need only give its count, and may throw {@link
 * IllegalArgumentException} for moves and positions.
 */
public interface Solution {
  /** {@return the position before the first move} */
  Position start();

  /**
   * Plays every move, in order, on the caller's thread, and the same moves every time. It never
   * calls {@link MoveSink#finish()}. A sink stops it by throwing an unchecked exception, which must
   * reach the caller unchanged.
   */
  void play(MoveSink sink);

  /**
   * Plays all but the first moves, with the promises of {@link #play(MoveSink)}. This is the method
   * to override in order to jump.
   *
   * @param skip how many moves to leave out, from 0 to the count
   * @throws IllegalArgumentException if {@code skip} is out of range; the sink was not called
   */
  default void play(BigInteger skip, MoveSink sink) {
    Window.playAfter(this, skip, sink);
  }

  /**
   * Plays a stretch of the moves, by stopping {@link #play(BigInteger, MoveSink)} early.
   *
   * @param skip how many moves to leave out, from 0 to the count
   * @param limit the most moves to play, which may be more than there are
   * @throws IllegalArgumentException if either number is out of range; the sink was not called
   */
  default void play(BigInteger skip, BigInteger limit, MoveSink sink) {
    Window.playAtMost(this, skip, limit, sink);
  }

  /**
   * Gives a position on the way.
   *
   * @param moves how many moves have been made, from 0 to the count
   * @throws IllegalArgumentException if {@code moves} is out of range
   */
  default Position positionAfter(BigInteger moves) {
    Referee referee = Referee.of(Puzzle.between(start(), start()));
    play(BigInteger.ZERO, moves, referee);
    Count.of(referee.moves()).checkOffset(moves);
    return referee.position();
  }

  /**
   * Gives the moves as a lazy stream, which reads a bounded stretch ahead. Pulling them one by one
   * takes linear time if {@link #play(BigInteger, MoveSink)} jumps. It is much slower than a sink.
   */
  default Stream<Move> moves() {
    return StreamSupport.stream(new MoveSpliterator(this), false);
  }

  /** {@return the number of moves} */
  default Count count() {
    return Count.of(Window.count(this));
  }

  /**
   * Says whether {@link #count} returns at once. This may do a few milliseconds of work to find
   * out. A caller that can do without the count of a large puzzle asks this first.
   *
   * @return true by default; a solution that would have to search for long returns false
   */
  default boolean isCountQuick() {
    return true;
  }

  /** {@return how sure it is that none is shorter; this must be quick} */
  default Optimality optimality() {
    return Optimality.UNKNOWN;
  }

  /**
   * Says how far long work has come. Another thread calls this during that work, so it must not
   * wait.
   *
   * @return a few words for people, such as "at least 212 moves"; empty by default
   */
  default Optional<String> progress() {
    return Optional.empty();
  }
}
