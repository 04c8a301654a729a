package hanoi.io.puzzle;

/** What people call the pegs that the API counts from 1. */
public enum PegNames {
  FROM_ZERO,
  FROM_ONE,
  /** Beyond Z, numbers from 1. */
  LETTERS;

  public static PegNames from(int firstPeg) {
    return firstPeg == 0 ? FROM_ZERO : FROM_ONE;
  }

  /** Names a peg, whether or not it exists. */
  public String of(int peg) {
    if (this == LETTERS && peg >= 1 && peg <= 26) {
      return Character.toString('A' + peg - 1);
    }
    return Integer.toString(this == FROM_ZERO ? peg - 1 : peg);
  }

  /** All of them, as in "A to C". */
  public String range(int pegs) {
    return of(1) + " to " + of(pegs);
  }

  /** A move, as in "disk 1 from peg A to peg C". */
  public String describe(int disk, int from, int to) {
    return "disk " + disk + " from peg " + of(from) + " to peg " + of(to);
  }
}
