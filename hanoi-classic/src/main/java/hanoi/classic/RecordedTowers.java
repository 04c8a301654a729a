package hanoi.classic;

import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;

/**
 * Plays the textbook recursion quickly, and without overflowing the stack. The moves of the ten
 * smallest disks are recorded as a block, once for each pair of pegs. A move format then has to
 * turn each block into text only once.
 */
final class RecordedTowers {
  /**
   * A block of this many disks is long enough to be cheap for each move, and takes under a
   * millisecond to record.
   */
  private static final int BLOCK_DISKS = 10;

  private final MoveSink sink;
  private final MoveBlock[][] blocks = new MoveBlock[4][4]; // by from and to; filled on first use

  RecordedTowers(MoveSink sink) {
    this.sink = sink;
  }

  /**
   * Moves a tower. A loop over the disks replaces the first of the two recursive calls. So the
   * stack gets one call deeper only when the number of moves played has doubled, and a million
   * disks cannot overflow it.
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
