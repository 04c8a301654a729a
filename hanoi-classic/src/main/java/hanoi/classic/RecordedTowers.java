package hanoi.classic;

import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;

/**
 * The recursion, made quick and safe for tall towers. The moves of the ten smallest disks are
 * recorded once for each pair of pegs, so that a format encodes them once too.
 */
final class RecordedTowers {
  /** Enough that a block's overhead vanishes, and few enough to record in under a millisecond. */
  private static final int BLOCK_DISKS = 10;

  private final MoveSink sink;
  private final MoveBlock[][] blocks = new MoveBlock[4][4]; // by from and to; filled on first use

  RecordedTowers(MoveSink sink) {
    this.sink = sink;
  }

  /**
   * The first halves of the calls are a loop. So the stack grows by one only when the moves have
   * doubled, and a million disks cannot overflow it.
   */
  void move(int disks, int from, int to) {
    if (disks < BLOCK_DISKS) {
      ClassicSolver.moveTower(disks, from, to, sink);
      return;
    }
    int gathered = (disks - BLOCK_DISKS) % 2 == 0 ? to : 6 - from - to;
    sink.moveAll(block(from, gathered));
    for (int disk = BLOCK_DISKS + 1; disk <= disks; disk++) {
      int free = 6 - from - gathered;
      sink.move(disk, from, free);
      move(disk - 1, gathered, free);
      gathered = free;
    }
  }

  private MoveBlock block(int from, int to) {
    if (blocks[from][to] == null) {
      MoveBlock.Builder block = MoveBlock.builder();
      ClassicSolver.moveTower(BLOCK_DISKS, from, to, block);
      blocks[from][to] = block.build();
    }
    return blocks[from][to];
  }
}
