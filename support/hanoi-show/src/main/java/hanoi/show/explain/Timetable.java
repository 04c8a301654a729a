package hanoi.show.explain;

import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Solution;
import java.math.BigInteger;

/** When each disk of a solution moves. A time is the number of moves made so far. */
interface Timetable {
  /** A solution that is not known to be shortest has to be replayed. */
  static Timetable of(Solution solution) {
    return solution.optimality() == Optimality.PROVEN
        ? new BisectedTimetable(solution)
        : new ReplayedTimetable(solution);
  }

  BigInteger moves();

  Position positionAt(BigInteger time);

  /**
   * The time just before a disk's first move between two times, or {@code end} if it makes none. No
   * larger disk may move between them.
   */
  BigInteger nextMove(int disk, BigInteger start, BigInteger end);
}
