package hanoi.api;

import java.util.Arrays;

/**
 * An immutable run of moves that a solver hands to {@link MoveSink#moveAll} again and again. Blocks
 * are compared by identity, so one is a cheap key for a cache.
 */
public final class MoveBlock {
  private static final int FIELDS = 3;

  private final int[] moves; // disk, from, to, disk, from, to, ...

  private MoveBlock(int[] moves) {
    this.moves = moves;
  }

  /** {@return a sink that records the moves of a new block} */
  public static Builder builder() {
    return new Builder();
  }

  /** {@return the number of moves} */
  public int size() {
    return moves.length / FIELDS;
  }

  /**
   * {@return the disk of a move}
   *
   * @param index from 0 to {@code size() - 1}
   */
  public int disk(int index) {
    return moves[FIELDS * index];
  }

  /**
   * {@return the peg that a move leaves}
   *
   * @param index from 0 to {@code size() - 1}
   */
  public int from(int index) {
    return moves[FIELDS * index + 1];
  }

  /**
   * {@return the peg that a move goes to}
   *
   * @param index from 0 to {@code size() - 1}
   */
  public int to(int index) {
    return moves[FIELDS * index + 2];
  }

  /** Records the moves that it is given, without checking them. Not thread-safe. */
  public static final class Builder implements MoveSink {
    private int[] moves = new int[FIELDS * 64];
    private int length;

    private Builder() {}

    /** {@return a new block of the moves so far} */
    public MoveBlock build() {
      return new MoveBlock(Arrays.copyOf(moves, length));
    }

    @Override
    public void move(int disk, int from, int to) {
      if (length == moves.length) {
        moves = Arrays.copyOf(moves, 2 * length);
      }
      moves[length++] = disk;
      moves[length++] = from;
      moves[length++] = to;
    }
  }
}
