package hanoi.classic;

import hanoi.api.Count;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.BitSet;

/**
 * A tower's path. Move k, counted from 1, takes disk t + 1 from label (k - 2^t) mod 3 to label (k +
 * 2^t) mod 3, where 2^t is the lowest bit of k. So the small disks' run after move k is their first
 * run with the labels rotated by k mod 3.
 */
final class RelabelledPath implements Solution {
  /** Enough that a block's overhead vanishes, and few enough to record in under a millisecond. */
  private static final int BLOCK_DISKS = 10;

  private static final int PERIOD = 1 << BLOCK_DISKS;

  private final Position start;
  private final int target;
  private final int moving; // the disks that move: all of them, or none
  private final int[] pegOfLabel;

  RelabelledPath(Position start, int target) {
    this.start = start;
    this.target = target;
    int source = start.pegOfLargest();
    int spare = 6 - source - target;
    moving = source == target ? 0 : start.disks();
    pegOfLabel =
        moving % 2 == 1 ? new int[] {source, spare, target} : new int[] {source, target, spare};
  }

  @Override
  public Position start() {
    return start;
  }

  @Override
  public Count count() {
    return Count.of(BigInteger.ONE.shiftLeft(moving).subtract(BigInteger.ONE));
  }

  @Override
  public Optimality optimality() {
    return Optimality.PROVEN;
  }

  @Override
  public void play(MoveSink sink) {
    play(BigInteger.ZERO, sink);
  }

  @Override
  public void play(BigInteger skip, MoveSink sink) {
    count().checkOffset(skip);
    int inRun = skip.intValue() & (PERIOD - 1);
    int rotation = (skip.mod(BigInteger.valueOf(3)).intValue() + 2 * inRun) % 3;
    playRun(inRun, rotation, sink);
    if (moving > BLOCK_DISKS) {
      playLaterRuns(skip, rotation, sink);
    }
  }

  private void playLaterRuns(BigInteger skip, int firstRotation, MoveSink sink) {
    MoveBlock[] blocks = {block(0), block(1), block(2)};
    BitSet runs = new BitSet(); // a binary counter of the runs before the last one played
    for (int bit = BLOCK_DISKS; bit < skip.bitLength(); bit++) {
      runs.set(bit - BLOCK_DISKS, skip.testBit(bit));
    }
    int rotation = firstRotation;
    for (int bit = runs.nextClearBit(0); bit < moving - BLOCK_DISKS; bit = runs.nextClearBit(0)) {
      runs.flip(0, bit + 1);
      rotation = (rotation + PERIOD) % 3;
      playMove(BLOCK_DISKS + bit, rotation, sink);
      sink.moveAll(blocks[rotation]);
    }
  }

  private MoveBlock block(int rotation) {
    MoveBlock.Builder block = MoveBlock.builder();
    playRun(0, rotation, block);
    return block.build();
  }

  private void playRun(int skip, int rotation, MoveSink sink) {
    int end = 1 << Math.min(moving, BLOCK_DISKS);
    for (int k = skip + 1; k < end; k++) {
      playMove(Integer.numberOfTrailingZeros(k), k + rotation, sink);
    }
  }

  /** Only k mod 3 matters, and 2^t mod 3 is 1 for even t and 2 for odd. */
  private void playMove(int lowestBit, int k, MoveSink sink) {
    int step = 1 + (lowestBit & 1);
    sink.move(lowestBit + 1, pegOfLabel[(k + 3 - step) % 3], pegOfLabel[(k + step) % 3]);
  }

  @Override
  public Position positionAfter(BigInteger moves) {
    count().checkOffset(moves);
    if (moving == 0) {
      return start;
    }
    Position.Builder position = Position.builder(moving, 3);
    int from = start.pegOfLargest();
    int to = target;
    for (int disk = moving; disk > 0; disk--) {
      int spare = 6 - from - to;
      if (moves.testBit(disk - 1)) {
        position.put(disk, to);
        from = spare;
      } else {
        position.put(disk, from);
        to = spare;
      }
    }
    return position.build();
  }
}
