package hanoi.search;

import java.util.stream.IntStream;

/**
 * The few smallest disks, which together have at most 64 positions. A set of their positions fits
 * in one long, so a few shifts make all their moves at once. Bit i stands for the position whose
 * pegs are the digits of i in base {@code pegs}. A move to a higher peg raises i, and the
 * difference is called a <em>rise</em>.
 */
final class SmallDisks {
  final int disks;
  private final int pegs;
  private final int bits; // for each disk of a packed position
  private final long[] canRise =
      new long[Long.SIZE]; // by rise: the positions that have such a move
  private final int[] rises; // the rises that occur
  private final long[] leaveFree; // by peg: the positions that have no disk on it

  SmallDisks(int pegs, int bits) {
    this.pegs = pegs;
    this.bits = bits;
    int count = 0;
    int positions = 1;
    for (; positions * pegs <= Long.SIZE; positions *= pegs) {
      count++;
    }
    disks = count;
    leaveFree = new long[pegs];
    for (int index = 0; index < positions; index++) {
      addPosition(index);
    }
    rises = IntStream.range(0, Long.SIZE).filter(rise -> canRise[rise] != 0).toArray();
  }

  private void addPosition(int index) {
    boolean[] holdsSmaller = new boolean[pegs];
    for (int disk = 0, weight = 1; disk < disks; disk++, weight *= pegs) {
      int from = index / weight % pegs;
      for (int to = from + 1; to < pegs && !holdsSmaller[from]; to++) {
        canRise[(to - from) * weight] |= holdsSmaller[to] ? 0 : 1L << index;
      }
      holdsSmaller[from] = true;
    }
    for (int peg = 0; peg < pegs; peg++) {
      leaveFree[peg] |= holdsSmaller[peg] ? 0 : 1L << index;
    }
  }

  /**
   * Returns the positions that are one move away from any position of a set. A move to a lower peg
   * is a rise taken backwards.
   */
  long neighbours(long set) {
    long next = 0;
    for (int rise : rises) {
      next |= ((set & canRise[rise]) << rise) | ((set >>> rise) & canRise[rise]);
    }
    return next;
  }

  /** Those of a set that have no disk on a peg. */
  long leavingFree(long set, int peg) {
    return set & leaveFree[peg];
  }

  /** Returns a set of one position: that of the small disks within a packed position. */
  long setOf(long packed) {
    int index = 0;
    for (int disk = disks - 1; disk >= 0; disk--) {
      index = index * pegs + (int) ((packed >>> (bits * disk)) & ((1 << bits) - 1));
    }
    return 1L << index;
  }

  /** The first position of a set, packed. */
  long firstOf(long set) {
    long packed = 0;
    for (int disk = 0, index = Long.numberOfTrailingZeros(set); disk < disks; disk++) {
      packed |= (long) (index % pegs) << (bits * disk);
      index /= pegs;
    }
    return packed;
  }
}
