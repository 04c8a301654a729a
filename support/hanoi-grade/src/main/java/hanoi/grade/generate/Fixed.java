package hanoi.grade.generate;

/** Whether --from and --to fix the start and the goal of the generated puzzles. */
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
