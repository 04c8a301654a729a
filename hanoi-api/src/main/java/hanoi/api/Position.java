package hanoi.api;

import hanoi.internal.Range;
import hanoi.internal.text.PositionSyntax;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where every disk lies. A position is immutable and always legal, and two are equal when they have
 * the same pegs and the same disks in the same places. A tower takes constant memory, and any other
 * position a byte for each disk.
 */
public final class Position {
  /** The fewest pegs: with two, a second disk can never move. */
  public static final int MIN_PEGS = 3;

  /** The most pegs, so that a set of pegs fits in a {@code long}. */
  public static final int MAX_PEGS = 64;

  /** The most disks wherever each disk takes memory: in scattered positions and to play moves. */
  public static final int MAX_DISKS = 10_000_000;

  /** The most disks in a tower, so that its count of moves fits in a {@code BigInteger}. */
  public static final int MAX_TOWER_DISKS = 1_000_000_000;

  private static final int MAX_DISKS_IN_TO_STRING = 100;

  private final int disks;
  private final int pegs;
  private final int pegOfLargest;
  private final byte[] pegOf; // indexed by disk; empty exactly when this is a tower

  private Position(int disks, int pegs, int pegOfLargest, byte[] pegOf) {
    this.disks = disks;
    this.pegs = pegs;
    this.pegOfLargest = pegOfLargest;
    this.pegOf = pegOf;
  }

  /**
   * Puts all disks on one peg.
   *
   * @param disks from 0 to {@link #MAX_TOWER_DISKS}
   * @param peg the peg that holds them
   * @param pegs from {@link #MIN_PEGS} to {@link #MAX_PEGS}
   * @throws IllegalArgumentException if an argument is out of range
   */
  public static Position tower(int disks, int peg, int pegs) {
    checkSize(disks, MAX_TOWER_DISKS, pegs);
    Range.check("peg", peg, 1, pegs);
    return new Position(disks, pegs, disks == 0 ? 1 : peg, new byte[0]);
  }

  /**
   * Takes each peg's disks, as in {@code of(new int[] {3, 2}, new int[] {1}, new int[0])}.
   *
   * @param stacks one array for each peg, bottom first; they are copied
   * @throws IllegalArgumentException unless they hold each of the disks 1 to n once, and none on a
   *     smaller one
   */
  public static Position of(int[]... stacks) {
    int disks = 0;
    for (int[] stack : stacks) {
      disks += stack.length;
    }
    Builder builder = builder(disks, stacks.length);
    for (int peg = 1; peg <= stacks.length; peg++) {
      for (int disk : stacks[peg - 1]) {
        builder.put(disk, peg);
      }
    }
    return builder.build();
  }

  /**
   * Starts a position that is given disk by disk.
   *
   * @param disks from 0 to {@link #MAX_DISKS}
   * @param pegs from {@link #MIN_PEGS} to {@link #MAX_PEGS}
   * @return a builder with empty pegs
   * @throws IllegalArgumentException if an argument is out of range
   */
  public static Builder builder(int disks, int pegs) {
    checkSize(disks, MAX_DISKS, pegs);
    return new Builder(disks, pegs);
  }

  private static void checkSize(int disks, int maxDisks, int pegs) {
    Range.check("the number of disks", disks, 0, maxDisks);
    Range.check("the number of pegs", pegs, MIN_PEGS, MAX_PEGS);
  }

  /**
   * Reads a position. Either form lists the pegs from the left, each bottom first.
   *
   * @param text as in {@code 3,2/1/} or {@code [[3,2],[1],[]]}; spaces do not matter
   * @throws IllegalArgumentException if the text is neither, or the position is not legal
   */
  public static Position parse(String text) {
    return PositionSyntax.parse(text);
  }

  /** {@return text that {@link #parse} reads back, as in {@code 3,2/1/}, in every release} */
  public String toSlashes() {
    return PositionSyntax.slashes(this);
  }

  /** {@return the number of disks} */
  public int disks() {
    return disks;
  }

  /** {@return the number of pegs, empty ones included} */
  public int pegs() {
    return pegs;
  }

  /** {@return whether all disks lie on one peg, which holds for no disks too} */
  public boolean isTower() {
    return pegOf.length == 0;
  }

  /** {@return the peg of the largest disk, and so of a tower; peg 1 if there are no disks} */
  public int pegOfLargest() {
    return pegOfLargest;
  }

  /**
   * Finds a disk in constant time.
   *
   * @param disk from 1 to {@link #disks()}
   * @throws IllegalArgumentException if there is no such disk
   */
  public int pegOf(int disk) {
    Range.check("disk", disk, 1, disks);
    return isTower() ? pegOfLargest : pegOf[disk];
  }

  /**
   * Lists one peg, in time linear in the number of all disks.
   *
   * @param peg from 1 to {@link #pegs()}
   * @return a new array of its disks, bottom first
   * @throws IllegalArgumentException if there is no such peg
   */
  public int[] disksOn(int peg) {
    Range.check("peg", peg, 1, pegs);
    IntStream.Builder stack = IntStream.builder();
    for (int disk = disks; disk > 0; disk--) {
      if (pegOf(disk) == peg) {
        stack.add(disk);
      }
    }
    return stack.build().toArray();
  }

  @Override
  @SuppressWarnings("exports") // callers compile without JSpecify
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && disks == that.disks
        && pegs == that.pegs
        && pegOfLargest == that.pegOfLargest
        && Arrays.equals(pegOf, that.pegOf);
  }

  @Override
  public int hashCode() {
    return Objects.hash(disks, pegs, pegOfLargest, Arrays.hashCode(pegOf));
  }

  @Override
  public String toString() {
    if (disks > MAX_DISKS_IN_TO_STRING) {
      return disks + " disks on " + pegs + " pegs";
    }
    return Arrays.deepToString(IntStream.rangeClosed(1, pegs).mapToObj(this::disksOn).toArray());
  }

  /** Stacks disks one at a time, and rejects a wrong one at once. Not thread-safe. */
  public static final class Builder {
    private final byte[] pegOf; // 0 until the disk is put
    private final int[] top; // 0 while the peg is empty
    private int missing;

    private Builder(int disks, int pegs) {
      pegOf = new byte[disks + 1];
      top = new int[pegs + 1];
      missing = disks;
    }

    int disks() {
      return pegOf.length - 1;
    }

    /**
     * Puts a disk on top of a peg. Going from the largest disk down is always in order.
     *
     * @param disk a disk that has not been put yet
     * @param peg a peg that holds no smaller disk
     * @throws IllegalArgumentException if either is wrong, with a message that names it
     */
    public Builder put(int disk, int peg) {
      Range.check("disk", disk, 1, pegOf.length - 1);
      Range.check("peg", peg, 1, top.length - 1);
      if (pegOf[disk] != 0) {
        throw new IllegalArgumentException("disk " + disk + " is listed twice");
      }
      if (top[peg] != 0 && top[peg] < disk) {
        throw new IllegalArgumentException(
            "disk " + disk + " lies on the smaller disk " + top[peg]);
      }
      pegOf[disk] = (byte) peg;
      top[peg] = disk;
      missing--;
      return this;
    }

    /**
     * Ends the position.
     *
     * @throws IllegalArgumentException if a disk has not been put
     */
    public Position build() {
      int disks = disks();
      for (int disk = 1; missing > 0; disk++) {
        if (pegOf[disk] == 0) {
          throw new IllegalArgumentException("disk " + disk + " is missing");
        }
      }
      int used = 0;
      for (int disk : top) {
        used += Integer.signum(disk);
      }
      // The array is shared, not copied: with every disk put, no call can change it.
      return used > 1
          ? new Position(disks, top.length - 1, pegOf[disks], pegOf)
          : tower(disks, Math.max(1, pegOf[disks]), top.length - 1);
    }
  }
}
