package hanoi.gather;

import hanoi.api.MoveSink;
import hanoi.api.Position;
import java.math.BigInteger;

/** The only shortest path that takes the smallest disks of a position to a tower on one peg. */
final class Gathering {
  /** By the sum of two pegs: the same peg if they are equal, or else the third. */
  private static final int[] NEXT_TARGET = {0, 0, 1, 3, 2, 1, 3};

  private final Position position;
  private final int disks;
  private final int peg;
  private final BigInteger length; // bit d - 1 is set if disk d is off its target
  private final int lastTarget; // the target that a disk smaller than all would have

  Gathering(Position position, int disks, int peg) {
    this.position = position;
    this.disks = disks;
    this.peg = peg;
    if (position.isTower()) { // every disk is off its target, or none is
      int here = position.pegOfLargest();
      length = BigInteger.ONE.shiftLeft(here == peg ? 0 : disks).subtract(BigInteger.ONE);
      lastTarget = disks % 2 == 0 ? peg : nextTarget(here, peg);
      return;
    }
    byte[] bigEndian = new byte[disks / 8 + 1];
    int target = peg;
    for (int i = 0; i < bigEndian.length; i++) {
      target = fillByte(bigEndian, i, target);
    }
    length = new BigInteger(1, bigEndian);
    lastTarget = target;
  }

  /**
   * Works out eight disks' bits, and gives the target of the next smaller disk. A method that is
   * called often is compiled far sooner than one long loop.
   */
  private int fillByte(byte[] bigEndian, int index, int firstTarget) {
    int below = 8 * (bigEndian.length - 1 - index);
    int target = firstTarget;
    int bits = 0;
    for (int disk = Math.min(disks, below + 8); disk > below; disk--) {
      int here = position.pegOf(disk);
      bits = 2 * bits + Integer.signum(here ^ target);
      target = nextTarget(here, target);
    }
    bigEndian[index] = (byte) bits;
    return target;
  }

  /**
   * It is its own inverse, so it also steps from a smaller disk's target to a larger one's. It has
   * no branch, since for scattered disks a branch cannot be predicted.
   */
  private static int nextTarget(int here, int target) {
    return NEXT_TARGET[here + target];
  }

  BigInteger length() {
    return length;
  }

  void play(TowerMover towers, MoveSink sink) {
    int gathered = lastTarget;
    for (int disk = 1; disk <= disks; disk++) {
      int here = position.pegOf(disk);
      int target = nextTarget(here, gathered);
      if (here != target) {
        sink.move(disk, here, target);
        towers.move(disk - 1, gathered, target);
      }
      gathered = target;
    }
  }

  void playBackwards(TowerMover towers, MoveSink sink) {
    int gathered = peg;
    for (int disk = disks; disk > 0; disk--) {
      int home = position.pegOf(disk);
      int aside = nextTarget(home, gathered);
      if (home != gathered) {
        towers.move(disk - 1, gathered, aside);
        sink.move(disk, gathered, home);
      }
      gathered = aside;
    }
  }

  /** Puts the disks where they lie when {@code remaining} moves of the path are left. */
  void place(BigInteger remaining, Position.Builder out) {
    int target = peg;
    int tower = 0; // once a disk has moved, the smaller ones set out from a tower on this peg
    for (int disk = disks; disk > 0; disk--) {
      int here = tower == 0 ? position.pegOf(disk) : tower;
      if (here == target || remaining.testBit(disk - 1)) {
        out.put(disk, here);
        target = nextTarget(here, target);
      } else {
        out.put(disk, target);
        tower = nextTarget(here, target);
      }
    }
  }
}
