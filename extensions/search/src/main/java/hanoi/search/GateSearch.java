package hanoi.search;

import java.util.function.IntConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds a shortest distance on four pegs, under any rules, by Dijkstra's algorithm from both ends,
 * over the places of the large disks alone. What the small disks do between two moves of large ones
 * is looked up in a {@link GateTable}, so of their 4^k positions at most 6 * 2^k are ever held.
 *
 * <p>Each end sends out a {@link GateFront}. The goal's follows the rules backwards. Time passes in
 * steps, always for the smaller front, until the two times add up to the shortest path on which
 * they have met.
 */
final class GateSearch {
  private static final Logger LOG = LoggerFactory.getLogger(GateSearch.class);

  /**
   * A room lives for about this many steps. Longer steps look at it less often, but repeat more
   * work.
   */
  private static final int STEPS_FOR_A_ROOM = 6;

  private final RowPool pool = new RowPool();
  private final GateTable forwards;
  private final GateTable backwards;
  private final int disks;
  private Meeting best = new Meeting(Integer.MAX_VALUE, 0, 0);

  /** Some of the disks, but not all, are the small ones that form the gates. */
  GateSearch(FourPegs moves, int smallDisks, int disks) {
    this.disks = disks;
    FourPegs reversed = moves.reversed();
    int tables = reversed.rules.equals(moves.rules) ? 1 : 2;
    long bytesOfRooms = (2L * Integer.BYTES) << (2 * (disks - smallDisks));
    pool.reserve(tables * GateTable.bytes(moves, smallDisks) + bytesOfRooms);
    forwards = GateTable.of(moves, smallDisks);
    backwards = GateTable.of(reversed, smallDisks);
  }

  /** Takes two positions that differ in the largest disk. */
  Meeting meet(long from, long to, IntConsumer progress) {
    GateFront forward = new GateFront(forwards, disks, from, pool);
    GateFront backward = new GateFront(backwards, disks, to, pool);
    int stride = Math.max(1, forwards.reach() / STEPS_FOR_A_ROOM);
    int roomsToLog = 1 << 12;
    while (forward.time() + backward.time() < best.distance()) {
      progress.accept(forward.time() + backward.time());
      if (forward.size() <= backward.size()) {
        forward.step(stride, backward, (length, left, entered) -> offer(length, left, entered));
      } else {
        backward.step(stride, forward, (length, left, entered) -> offer(length, entered, left));
      }
      if (forward.size() + backward.size() >= roomsToLog) {
        LOG.trace(
            "{} rooms are open after {} moves",
            forward.size() + backward.size(),
            forward.time() + backward.time());
        roomsToLog *= 2;
      }
    }
    return best;
  }

  /** Threads offer in any order, so ties are broken by the positions. */
  private synchronized void offer(int length, long before, long after) {
    boolean isEarlier = before < best.before() || (before == best.before() && after < best.after());
    if (length < best.distance() || (length == best.distance() && isEarlier)) {
      best = new Meeting(length, before, after);
    }
  }
}
