package hanoi.classic;

import hanoi.api.Count;
import hanoi.api.JumpingSolution;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import java.math.BigInteger;

/**
 * The solution for a tower. The number of moves made so far, in binary, says where the recursion
 * stands. Bit d - 1 is set if the call for d disks has already moved disk d, and so is in its
 * second half.
 */
final class TowerPath extends JumpingSolution {
  private final int target;
  private final int moving; // the disks that move: all of them, or none

  TowerPath(Position start, int target) {
    super(start);
    this.target = target;
    moving = start.pegOfLargest() == target ? 0 : start.disks();
  }

  @Override
  public Count count() {
    return Count.of(BigInteger.ONE.shiftLeft(moving).subtract(BigInteger.ONE));
  }

  @Override
  public Optimality optimality() {
    return Optimality.PROVEN;
  }

  /**
   * Resumes the recursion, from the innermost call outwards. Each call that has not yet moved its
   * largest disk does so, and then moves the smaller disks onto it.
   */
  @Override
  protected void playAfter(BigInteger moves, MoveSink sink) {
    Calls calls = new Calls(moves);
    RecordedTowers towers = new RecordedTowers(sink);
    for (int disk = 1; disk <= moving; disk++) {
      if (!moves.testBit(disk - 1)) {
        int from = calls.from[disk];
        int to = calls.to[disk];
        sink.move(disk, from, to);
        towers.move(disk - 1, 6 - from - to, to);
      }
    }
  }

  @Override
  protected Position jumpTo(BigInteger moves) {
    Calls calls = new Calls(moves);
    Position.Builder position = Position.builder(moving, 3);
    for (int disk = moving; disk > 0; disk--) {
      position.put(disk, moves.testBit(disk - 1) ? calls.to[disk] : calls.from[disk]);
    }
    return position.build();
  }

  /**
   * The source and the target of each call that is in progress after some moves, indexed by its
   * number of disks.
   */
  private final class Calls {
    final byte[] from = new byte[moving + 1];
    final byte[] to = new byte[moving + 1];

    Calls(BigInteger moves) {
      from[moving] = (byte) start().pegOfLargest();
      to[moving] = (byte) target;
      for (int disks = moving; disks > 0; disks--) {
        byte spare = (byte) (6 - from[disks] - to[disks]);
        boolean isInSecondHalf = moves.testBit(disks - 1);
        from[disks - 1] = isInSecondHalf ? spare : from[disks];
        to[disks - 1] = isInSecondHalf ? to[disks] : spare;
      }
    }
  }
}
