package hanoi.api;

/** A {@link Referee} was given a move that breaks the rules. */
public final class IllegalMoveException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The rules that a move can break, in the order in which they are tried. */
  public enum Reason {
    /** One of the two pegs does not exist. */
    NO_SUCH_PEG,

    /** The disk does not exist. */
    NO_SUCH_DISK,

    /** The two pegs are the same. */
    SAME_PEG,
    /** The puzzle's {@link Rules} do not join the two pegs. The standard ones always do. */
    FORBIDDEN_MOVE,

    /** The peg to take from is empty. */
    EMPTY_PEG,

    /** The disk is not on top of the peg to take from. */
    NOT_ON_TOP,

    /** The disk would land on a smaller one. */
    LARGER_ON_SMALLER
  }

  /** The first rule that the move breaks. */
  private final Reason reason;

  IllegalMoveException(Reason reason, long move, int from, int to) {
    super("move " + move + ", from peg " + from + " to peg " + to + ", is illegal: " + reason);
    this.reason = reason;
  }

  /** {@return the first rule that the move breaks} */
  public Reason reason() {
    return reason;
  }
}
