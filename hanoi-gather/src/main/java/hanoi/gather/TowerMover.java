package hanoi.gather;

import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import java.util.Arrays;

/**
 * Moves whole towers, playing into one sink. The ten smallest disks travel from peg to peg as one
 * recorded block. Between two trips of that block, exactly one larger disk can move, and it does.
 */
final class TowerMover {
  /**
   * A block of this many disks is long enough to be cheap for each move. No recursion goes deeper
   * than this.
   */
  private static final int BLOCK_DISKS = 10;

  private final MoveSink sink;
  private final MoveBlock[][] blocks = new MoveBlock[4][4]; // by from and to; filled on first use

  TowerMover(MoveSink sink) {
    this.sink = sink;
  }

  void move(int disks, int from, int to) {
    if (disks < BLOCK_DISKS) {
      moveFew(disks, from, to, sink);
      return;
    }
    int larger = disks - BLOCK_DISKS;
    int[] pegOfLarger = new int[Long.SIZE]; // a still larger disk would need 2^64 trips
    Arrays.fill(pegOfLarger, from);
    int leaves = from;
    int lands = larger % 2 == 0 ? to : 6 - from - to;
    for (long trip = 1; ; trip++) {
      sink.moveAll(block(leaves, lands));
      int next = Long.numberOfTrailingZeros(trip);
      if (next == larger) {
        return;
      }
      int free = 6 - pegOfLarger[next] - lands;
      sink.move(BLOCK_DISKS + 1 + next, pegOfLarger[next], free);
      pegOfLarger[next] = free;
      int onward = 6 - leaves - lands;
      leaves = lands;
      lands = onward;
    }
  }

  private MoveBlock block(int from, int to) {
    if (blocks[from][to] == null) {
      MoveBlock.Builder block = MoveBlock.builder();
      moveFew(BLOCK_DISKS, from, to, block);
      blocks[from][to] = block.build();
    }
    return blocks[from][to];
  }

  private static void moveFew(int disks, int from, int to, MoveSink sink) {
    if (disks > 0) {
      moveFew(disks - 1, from, 6 - from - to, sink);
      sink.move(disks, from, to);
      moveFew(disks - 1, 6 - from - to, to, sink);
    }
  }
}
