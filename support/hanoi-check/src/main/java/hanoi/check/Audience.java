package hanoi.check;

/** Who reads a report. Advice in a report names the options or keys that this reader has. */
public enum Audience {
  /** A user of {@code hanoi check}, who has its options. */
  CHECK,
  /** A user of {@code hanoi grade}, who has a row's keys. */
  GRADE,
  /**
   * A user of {@code hanoi test}. The tested programs name their pegs in different ways, so advice
   * on the goal says {@code --to=any} and names no peg.
   */
  TEST
}
