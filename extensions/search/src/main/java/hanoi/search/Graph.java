package hanoi.search;

import hanoi.api.Position;
import hanoi.api.Rules;

/**
 * All positions of a puzzle, and the moves between them. A position's index is a number in base
 * {@code pegs}, in which digit d - 1 is the peg of disk d, counted from 0.
 */
final class Graph {
  /**
   * An index is divided by multiplying it with a reciprocal of this many bits, which makes a search
   * much faster.
   */
  private static final int RECIPROCAL_BITS = 35;

  private final int disks;
  private final int pegs;
  private final long[] targets; // by peg from 0: a bit for each peg that it may send a disk to
  private final long[] sources; // and for each that may send a disk to it
  private final long allPegs; // a bit for each
  private final long reciprocal; // of pegs, rounded up; exact for the 28 bits of an index
  private final int[] weight; // pegs^i

  Graph(int disks, Rules rules) {
    this.disks = disks;
    pegs = rules.pegs();
    targets = new long[pegs];
    sources = new long[pegs];
    for (int from = 0; from < pegs; from++) {
      for (int to = 0; to < pegs; to++) {
        if (rules.allows(from + 1, to + 1)) {
          targets[from] |= 1L << to;
          sources[to] |= 1L << from;
        }
      }
    }
    allPegs = -1L >>> (Long.SIZE - pegs);
    reciprocal = (1L << RECIPROCAL_BITS) / pegs + 1;
    weight = new int[disks + 1];
    weight[0] = 1;
    for (int i = 1; i <= disks; i++) {
      weight[i] = weight[i - 1] * pegs;
    }
  }

  int size() {
    return weight[disks];
  }

  int maxDegree() {
    return pegs * (pegs - 1) / 2;
  }

  int indexOf(Position position) {
    int index = 0;
    for (int disk = 1; disk <= disks; disk++) {
      index += (position.pegOf(disk) - 1) * weight[disk - 1];
    }
    return index;
  }

  int pegOf(int disk, int index) {
    return index / weight[disk - 1] % pegs + 1;
  }

  /** The one disk in which two neighbours differ. */
  int diskBetween(int index, int neighbour) {
    int disk = 1;
    while (pegOf(disk, index) == pegOf(disk, neighbour)) {
      disk++;
    }
    return disk;
  }

  /** Writes the positions to which one move leads, and says how many there are. */
  int successors(int index, int[] out) {
    return neighbours(index, targets, out);
  }

  /** Writes the positions from which one move leads here, and says how many there are. */
  int predecessors(int index, int[] out) {
    return neighbours(index, sources, out);
  }

  private int neighbours(int index, long[] joined, int[] out) {
    int count = 0;
    long open = allPegs; // the pegs that hold no smaller disk
    for (int i = 0, digits = index; i < disks && (open & (open - 1)) != 0; i++) {
      int higher = (int) ((digits * reciprocal) >>> RECIPROCAL_BITS);
      int from = digits - higher * pegs;
      digits = higher;
      if (((open >>> from) & 1) != 0) {
        open &= ~(1L << from);
        for (long others = open & joined[from]; others != 0; others &= others - 1) {
          out[count++] = index + (Long.numberOfTrailingZeros(others) - from) * weight[i];
        }
      }
    }
    return count;
  }
}
