package hanoi.search;

import java.util.function.IntConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds a shortest distance on four pegs, under any rules, by Dijkstra's algorithm from both ends.
 * It searches only the moves of the large disks. What the k small disks do between two such moves
 * is looked up in a {@link GateTable}. So of their 4^k positions, at most 6 * 2^k are ever stored.
 *
 * <p>Each end has a {@link GateFront}, and that of the goal follows the rules backwards. The front
 * with fewer rooms takes the next step. The search ends when the times of the two fronts add up to
 * the shortest path found so far.
 */
final class GateSearch {
  private static final Logger LOG = LoggerFactory.getLogger(GateSearch.class);

  /**
   * A step's length is chosen so that all gates of a room are passed in about this many steps.
   * Longer steps look at a room less often, but repeat more work.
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

  /**
   * Keeps the shortest meeting. Threads call this in any order, so ties are broken by position,
   * which makes every run give the same path.
   */
  private synchronized void offer(int length, long before, long after) {
    boolean isEarlier = before < best.before() || (before == best.before() && after < best.after());
    if (length < best.distance() || (length == best.distance() && isEarlier)) {
      best = new Meeting(length, before, after);
    }
  }
}
