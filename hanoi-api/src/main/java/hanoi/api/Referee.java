package hanoi.api;

import hanoi.api.IllegalMoveException.Reason;
import hanoi.internal.Range;
import java.util.Arrays;

/**
 * Replays moves under the rules, each in constant time. An illegal move changes nothing, so the
 * referee always holds the last legal position. Not thread-safe.
 */
public final class Referee implements MoveSink {
  /** The top of an empty peg: larger than any disk, so that any disk may land on it. */
  private static final int FLOOR = Integer.MAX_VALUE;

  private final int[] top; // by peg: its smallest disk, or FLOOR
  private final int[] below; // by disk: what it lies on
  private final Rules rules;
  private final boolean isStandard;
  private long moves;

  private Referee(Position start, Rules rules) {
    this.rules = rules;
    isStandard = rules.isStandard();
    Range.check("the number of disks", start.disks(), 0, Position.MAX_DISKS);
    top = new int[start.pegs() + 1];
    below = new int[start.disks() + 1];
    Arrays.fill(top, FLOOR);
    for (int disk = start.disks(); disk > 0; disk--) {
      int peg = start.pegOf(disk);
      below[disk] = top[peg];
      top[peg] = disk;
    }
  }

  /**
   * Sets a puzzle up, in four bytes for each disk.
   *
   * @param puzzle gives the start and the rules
   * @return a referee that has seen no move
   * @throws IllegalArgumentException if it has more than {@link Position#MAX_DISKS} disks
   */
  public static Referee of(Puzzle puzzle) {
    return new Referee(puzzle.start(), puzzle.rules());
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalMoveException if the move breaks a rule
   */
  @Override
  public void move(int disk, int from, int to) {
    if (!allows(from, to) || top[from] != disk) {
      boolean exists = disk >= 1 && disk < below.length;
      throw reject(exists, isPeg(from) && top[from] == disk, from, to);
    }
    shift(from, to);
  }

  /**
   * Takes a move that does not name its disk.
   *
   * @param from the peg whose top disk moves
   * @param to the peg that it goes to
   * @throws IllegalMoveException if the move breaks a rule
   */
  public void move(int from, int to) {
    if (!allows(from, to)) {
      throw reject(true, true, from, to);
    }
    shift(from, to);
  }

  /**
   * Tries a move without making it.
   *
   * @param from any number
   * @param to any number
   * @return whether {@link #move(int, int)} would accept them
   */
  public boolean allows(int from, int to) {
    return isPeg(from)
        && isPeg(to)
        && top[from] < top[to]
        && (isStandard || rules.allows(from, to));
  }

  /**
   * Looks at a peg.
   *
   * @param peg from 1 to the number of pegs
   * @return its top disk, or 0 if it is empty
   * @throws IllegalArgumentException if there is no such peg
   */
  public int top(int peg) {
    Range.check("peg", peg, 1, top.length - 1);
    return top[peg] == FLOOR ? 0 : top[peg];
  }

  /** {@return the number of legal moves so far} */
  public long moves() {
    return moves;
  }

  /** {@return the position now, built in time linear in the number of disks} */
  public Position position() {
    byte[] pegOf = new byte[below.length];
    for (int peg = 1; peg < top.length; peg++) {
      for (int disk = top[peg]; disk != FLOOR; disk = below[disk]) {
        pegOf[disk] = (byte) peg;
      }
    }
    Position.Builder position = Position.builder(below.length - 1, top.length - 1);
    for (int disk = below.length - 1; disk > 0; disk--) {
      position.put(disk, pegOf[disk]);
    }
    return position.build();
  }

  private void shift(int from, int to) {
    int disk = top[from];
    top[from] = below[disk];
    below[disk] = top[to];
    top[to] = disk;
    moves++;
  }

  private boolean isPeg(int peg) {
    return peg >= 1 && peg < top.length;
  }

  private IllegalMoveException reject(boolean diskExists, boolean diskOnTop, int from, int to) {
    Reason reason;
    if (!isPeg(from) || !isPeg(to)) {
      reason = Reason.NO_SUCH_PEG;
    } else if (!diskExists) {
      reason = Reason.NO_SUCH_DISK;
    } else if (from == to) {
      reason = Reason.SAME_PEG;
    } else if (!rules.allows(from, to)) {
      reason = Reason.FORBIDDEN_MOVE;
    } else if (top[from] == FLOOR) {
      reason = Reason.EMPTY_PEG;
    } else {
      reason = diskOnTop ? Reason.LARGER_ON_SMALLER : Reason.NOT_ON_TOP;
    }
    return new IllegalMoveException(reason, moves + 1, from, to);
  }
}
