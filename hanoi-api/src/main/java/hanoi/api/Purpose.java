package hanoi.api;

/** What a caller wants of a solution. It affects which solver is asked first, and nothing else. */
public enum Purpose {
  /** Moves or positions, and perhaps the count as well. */
  MOVES,

  /** The count alone. */
  COUNT
}
