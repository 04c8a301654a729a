package hanoi.variants;

/**
 * A shortest way for the smallest disks between two stops. A stop is a tower on peg 1, 2 or 3, or
 * those disks as they lie in the puzzle's start or goal.
 *
 * @param disks how many of the smallest disks it moves
 * @param from a peg or {@link #START}
 * @param to a peg or {@link #GOAL}
 */
record Leg(int disks, int from, int to) {
  /** The value of {@code from} that stands for the start position. */
  static final int START = 0;

  /** The value of {@code to} that stands for the goal position. */
  static final int GOAL = 0;

  /** How many values {@code from} or {@code to} can have. */
  static final int STOPS = 4;

  /** An array index for its pair of stops, below {@code STOPS * STOPS}. */
  int stops() {
    return from * STOPS + to;
  }

  /**
   * The leg that the smaller disks make while the largest disk rests on peg {@code route[i]}.
   *
   * @param route the pegs that the largest disk visits
   */
  Leg part(int[] route, int i) {
    int first = i == 0 ? from : 6 - route[i - 1] - route[i];
    int last = i == route.length - 1 ? to : 6 - route[i] - route[i + 1];
    return new Leg(disks - 1, first, last);
  }
}
