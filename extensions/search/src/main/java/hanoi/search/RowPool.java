package hanoi.search;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory of a {@link GateSearch}: the rows of times that rooms have of their own. Thread-safe.
 *
 * <p>It gives up just before the heap is full. A heap that really runs out first collects garbage
 * for a long time, and then fails in the worker threads, where nobody can report it.
 */
final class RowPool {
  /** The share of the heap that may be filled. The garbage collector needs the rest. */
  private static final double USABLE_SHARE = 0.88;

  /**
   * Memory that is set aside for the classes, and for the searches that fill a {@link GateTable}.
   */
  private static final long OTHER_BYTES = 16 << 20;

  /**
   * The memory that comes with each row: its room's fields, and those of about one more room that
   * shares a row of the table.
   */
  private static final int BYTES_OF_ROOMS = 160;

  private final Queue<long[]> spare = new ConcurrentLinkedQueue<>();
  private final AtomicLong bytesLeft =
      new AtomicLong((long) (USABLE_SHARE * Runtime.getRuntime().maxMemory()) - OTHER_BYTES);

  /** Counts memory that is about to be taken. */
  void reserve(long bytes) {
    if (bytesLeft.addAndGet(-bytes) < 0) {
      throw new OutOfMemoryError("the search would fill the heap");
    }
  }

  /** Returns a row, which may still hold old values. */
  long[] take(int words) {
    long[] row = spare.poll();
    if (row == null) {
      reserve((long) Long.BYTES * words + BYTES_OF_ROOMS);
      return new long[words];
    }
    return row;
  }

  void giveBack(long[] row) {
    spare.add(row);
  }
}
