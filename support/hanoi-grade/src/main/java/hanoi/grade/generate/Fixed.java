package hanoi.grade.generate;

/** Which ends of the generated puzzles the options fix. */
enum Fixed {
  NEITHER,
  START,
  GOAL,
  BOTH;

  static Fixed of(boolean start, boolean goal) {
    if (start) {
      return goal ? BOTH : START;
    }
    return goal ? GOAL : NEITHER;
  }
}
