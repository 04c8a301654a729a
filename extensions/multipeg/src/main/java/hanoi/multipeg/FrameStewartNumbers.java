package hanoi.multipeg;

import java.math.BigInteger;

/**
 * The arithmetic of Frame-Stewart. Each further disk adds a power of two to the count. The disks
 * that add 2^t each form <em>level</em> t. On p pegs, that level has C(p - 3 + t, t) disks, where C
 * is the binomial coefficient.
 */
final class FrameStewartNumbers {
  private FrameStewartNumbers() {}

  /** A tower fills the levels below {@code index}, and has {@code extra} disks in that level. */
  private record Level(int index, long extra) {
    static Level of(int disks, int pegs) {
      if (pegs == 3) {
        return new Level(disks, 0);
      }
      int index = 0;
      long extra = disks;
      for (long size = 1; size <= extra; size = size * (pegs - 3 + index) / index) {
        extra -= size;
        index++;
      }
      return new Level(index, extra);
    }
  }

  /**
   * Returns a tower's count. On p pegs, the full levels below t take S(p) = 2^t C(p - 4 + t, p - 3)
   * - S(p - 1) moves, where S(3) = 2^t - 1. The loop unrolls that recurrence into an alternating
   * sum.
   */
  static BigInteger moves(int disks, int pegs) {
    if (disks <= 1) {
      return BigInteger.valueOf(disks);
    }
    Level level = Level.of(disks, pegs);
    long factor = 1;
    for (int i = 1; i <= pegs - 3; i++) {
      factor = binomial(i + level.index - 1, i) - factor;
    }
    return BigInteger.valueOf(factor + level.extra)
        .shiftLeft(level.index)
        .add(BigInteger.valueOf(pegs % 2 == 0 ? 1 : -1));
  }

  /**
   * Returns how many disks to park, of a tower of two or more. The disks that are not parked cross
   * with one peg fewer, and there are as many of them as can do so without reaching a higher level.
   */
  static int parked(int disks, int pegs) {
    if (pegs == 3) {
      return disks - 1;
    }
    Level level = Level.of(disks, pegs);
    long belowLevel = binomial(pegs - 4 + level.index, pegs - 3);
    long inLevel = Math.min(level.extra, binomial(pegs - 4 + level.index, pegs - 4));
    return (int) Math.max(1, disks - belowLevel - inLevel);
  }

  /** No result here exceeds the disks times the pegs, so nothing overflows. */
  private static long binomial(int n, int k) {
    long result = 1;
    for (int i = 1; i <= k; i++) {
      result = result * (n - k + i) / i;
    }
    return result;
  }
}
