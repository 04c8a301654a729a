package hanoi.gather;

import hanoi.api.MoveSink;
import hanoi.api.Position;
import java.math.BigInteger;

/**
 * The shortest way to gather the smallest disks of a position into a tower on one peg. There is
 * only one such way.
 */
final class Gathering {

  private final Position position;
  private final int disks;
  private final int peg;
  private final BigInteger length; // bit d - 1 is set if disk d is off its target
  private final int lastTarget; // the target that a disk 0 would have; playing starts from it

  /**
   * A disk that is off its target waits for all smaller ones to gather on the third peg. Then it
   * moves, and they follow it as a tower: 2^(d-1) moves for the two steps.
   */
  Gathering(Position position, int disks, int peg) {
    this.position = position;
    this.disks = disks;
    this.peg = peg;
    byte[] bits = new byte[disks / 8 + 1]; // highest first; adding BigIntegers would be quadratic
    int target = peg;
    for (int disk = disks; disk > 0; disk--) {
      int here = position.pegOf(disk);
      if (here != target) {
        bits[bits.length - 1 - (disk - 1) / 8] |= (byte) (1 << (disk - 1) % 8);
        target = 6 - here - target;
      }
    }
    length = new BigInteger(1, bits);
    lastTarget = target;
  }

  /**
   * Given a disk's peg and target, returns the target of the next smaller disk. The function is its
   * own inverse: given a disk's peg and the next smaller disk's target, it returns the disk's own
   * target.
   */
  private static int nextTarget(int here, int target) {
    return here == target ? target : 6 - here - target;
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

  /** Plays the moves in reverse, which scatters the tower into the position. */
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
