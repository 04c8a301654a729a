package example;

import hanoi.api.Count;
import hanoi.api.JumpingSolution;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import java.math.BigInteger;

/**
 * Moves a tower by the Gray-code rule. Move k moves the disk whose bit changes in step k of the
 * Gray code, which is the lowest set bit of k. Each disk always circles the pegs in one direction,
 * so its peg follows from how often it has moved.
 */
final class GraySolution extends JumpingSolution {
  private final int disks;
  private final long count;

  /** The start, the goal and the spare peg, in the order in which the largest disk circles. */
  private final int[] circle;

  GraySolution(Puzzle puzzle) {
    super(puzzle.start());
    int from = puzzle.start().pegOfLargest();
    int to = puzzle.goal().pegOfLargest();
    disks = puzzle.disks();
    count = from == to ? 0 : (1L << disks) - 1;
    circle = new int[] {from, to, 6 - from - to};
  }

  @Override
  public Count count() {
    return Count.of(count);
  }

  @Override
  public Optimality optimality() {
    return Optimality.PROVEN;
  }

  @Override
  protected void playAfter(BigInteger moves, MoveSink sink) {
    for (long done = moves.longValue(); done < count; done++) {
      long k = done + 1;
      int disk = Long.numberOfTrailingZeros(k) + 1;
      sink.move(disk, pegOf(disk, k - 1), pegOf(disk, k));
    }
  }

  @Override
  protected Position jumpTo(BigInteger moves) {
    Position.Builder position = Position.builder(disks, 3);
    for (int disk = disks; disk > 0; disk--) {
      position.put(disk, pegOf(disk, moves.longValue()));
    }
    return position.build();
  }

  /** Returns the peg on which a disk lies after the first k moves. */
  private int pegOf(int disk, long k) {
    long timesMoved = ((k >>> (disk - 1)) + 1) >>> 1;
    int stride = (disks - disk) % 2 == 0 ? 1 : 2; // every second disk circles the other way
    return circle[(int) (timesMoved % 3) * stride % 3];
  }
}
