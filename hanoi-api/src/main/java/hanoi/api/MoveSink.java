package hanoi.api;

/**
 * Takes the moves of one run, in order, from one thread. To stop the run it throws an unchecked
 * exception ({@link java.io.UncheckedIOException} for I/O), which reaches the caller unchanged.
 */
@FunctionalInterface
public interface MoveSink {
  /**
   * Takes the next move.
   *
   * @param disk the disk, counted from 1, the smallest
   * @param from the peg that it leaves, counted from 1
   * @param to the peg that it goes to, counted from 1
   */
  void move(int disk, int from, int to);

  /**
   * Takes the next moves, with the same effect as one by one. Solvers hand over the same block
   * again and again, so a sink may keep what it made of one, in a cache of bounded size.
   */
  default void moveAll(MoveBlock block) {
    for (int i = 0; i < block.size(); i++) {
      move(block.disk(i), block.from(i), block.to(i));
    }
  }

  /** Ends the run. Whoever opened the sink calls this once, and only if nothing failed. */
  default void finish() {}
}
