package hanoi.api;

import hanoi.internal.Range;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Which peg may send a disk to which. Under any rules one top disk moves at a time, and never onto
 * a smaller one. Every peg can reach every other, so every puzzle can be solved. Rules are
 * immutable, and equal when they allow the same moves.
 */
public final class Rules {
  private final long[] targets; // bit t - 1 of targets[f - 1] is set if peg f may send to peg t
  private final boolean isStandard;

  private Rules(long[] targets) {
    this.targets = targets;
    int allowed = 0;
    for (long pegs : targets) {
      allowed += Long.bitCount(pegs);
    }
    isStandard = allowed == targets.length * (targets.length - 1);
  }

  /**
   * {@return the rules under which a disk may go to any other peg}
   *
   * @param pegs from {@link Position#MIN_PEGS} to {@link Position#MAX_PEGS}
   */
  public static Rules standard(int pegs) {
    long[] targets = builder(pegs).targets;
    for (int peg = 1; peg <= pegs; peg++) {
      targets[peg - 1] = (-1L >>> (Long.SIZE - pegs)) & ~bit(peg);
    }
    return new Rules(targets);
  }

  /**
   * {@return the rules under which a disk may go to a neighbouring peg}
   *
   * @param pegs from {@link Position#MIN_PEGS} to {@link Position#MAX_PEGS}
   */
  public static Rules adjacent(int pegs) {
    Builder rules = builder(pegs);
    for (int peg = 1; peg < pegs; peg++) {
      rules.allow(peg, peg + 1).allow(peg + 1, peg);
    }
    return rules.build();
  }

  /**
   * {@return the rules under which a disk may go to the next peg, and from the last to the first}
   *
   * @param pegs from {@link Position#MIN_PEGS} to {@link Position#MAX_PEGS}
   */
  public static Rules cyclic(int pegs) {
    Builder rules = builder(pegs);
    for (int peg = 1; peg <= pegs; peg++) {
      rules.allow(peg, peg % pegs + 1);
    }
    return rules.build();
  }

  /**
   * {@return a builder that allows no move yet}
   *
   * @param pegs from {@link Position#MIN_PEGS} to {@link Position#MAX_PEGS}
   */
  public static Builder builder(int pegs) {
    Range.check("the number of pegs", pegs, Position.MIN_PEGS, Position.MAX_PEGS);
    return new Builder(pegs);
  }

  /** {@return the number of pegs} */
  public int pegs() {
    return targets.length;
  }

  /** {@return whether a disk may go from any peg to any other} */
  public boolean isStandard() {
    return isStandard;
  }

  /**
   * {@return whether both pegs exist, and the first may send a disk to the second}
   *
   * @param from any number
   * @param to any number
   */
  public boolean allows(int from, int to) {
    boolean exist = from >= 1 && from <= pegs() && to >= 1 && to <= pegs();
    return exist && (targets[from - 1] & bit(to)) != 0;
  }

  private static long bit(int peg) {
    return 1L << (peg - 1);
  }

  @Override
  @SuppressWarnings("exports") // callers compile without JSpecify
  public boolean equals(@Nullable Object other) {
    return other instanceof Rules that && Arrays.equals(targets, that.targets);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(targets);
  }

  /** {@return "standard", "adjacent", "cyclic" or moves as in "1-2,2-3", in every release} */
  @Override
  public String toString() {
    if (isStandard) {
      return "standard";
    }
    if (equals(adjacent(pegs()))) {
      return "adjacent";
    }
    if (equals(cyclic(pegs()))) {
      return "cyclic";
    }
    StringJoiner moves = new StringJoiner(",");
    for (int from = 1; from <= pegs(); from++) {
      for (int to = 1; to <= pegs(); to++) {
        if (allows(from, to)) {
          moves.add(from + "-" + to);
        }
      }
    }
    return moves.toString();
  }

  /** Collects the allowed moves. Not thread-safe. */
  public static final class Builder {
    private final long[] targets;

    private Builder(int pegs) {
      targets = new long[pegs];
    }

    /**
     * Allows a move, in one direction.
     *
     * @param from the peg that may send a disk
     * @param to another peg, which may take it
     * @throws IllegalArgumentException if there is no such peg, or the two are the same
     */
    public Builder allow(int from, int to) {
      Range.check("peg", from, 1, targets.length);
      Range.check("peg", to, 1, targets.length);
      if (from == to) {
        throw new IllegalArgumentException("peg " + from + " cannot send a disk to itself");
      }
      targets[from - 1] |= bit(to);
      return this;
    }

    /**
     * {@return whether the moves allowed so far lead from one peg to another, in any number of
     * steps}
     */
    public boolean connects(int from, int to) {
      Range.check("peg", from, 1, targets.length);
      Range.check("peg", to, 1, targets.length);
      long reached = bit(from);
      for (long left = 0; left != reached; ) { // left: the pegs whose moves have been followed
        int index = Long.numberOfTrailingZeros(reached & ~left);
        left |= 1L << index;
        reached |= targets[index];
      }
      return (reached & bit(to)) != 0;
    }

    /**
     * Ends the rules.
     *
     * @throws IllegalArgumentException if some peg cannot be reached from another
     */
    public Rules build() {
      for (int peg = 2; peg <= targets.length; peg++) {
        checkConnects(1, peg);
        checkConnects(peg, 1);
      }
      return new Rules(targets.clone());
    }

    private void checkConnects(int from, int to) {
      if (!connects(from, to)) {
        throw new IllegalArgumentException("peg " + to + " cannot be reached from peg " + from);
      }
    }
  }
}
