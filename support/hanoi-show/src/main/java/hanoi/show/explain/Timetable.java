package hanoi.show.explain;

import com.google.common.collect.Range;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.Set;

/** When each disk of a solution moves. A time is the number of moves made so far. */
interface Timetable {
  /**
   * A solution on three pegs that is proven to be the shortest is regular enough to be searched by
   * bisection. Any other solution is replayed.
   */
  static Timetable of(Solution solution) {
    return solution.optimality() == Optimality.PROVEN && solution.start().pegs() == 3
        ? new BisectedTimetable(solution)
        : new ReplayedTimetable(solution);
  }

  BigInteger moves();

  Position positionAt(BigInteger time);

  /**
   * Returns the time just before a disk's first move between {@code start} and {@code end}, or
   * {@code end} if the disk does not move. The caller ensures that no larger disk moves between
   * those times.
   */
  BigInteger timeBeforeNextMove(int disk, BigInteger start, BigInteger end);

  /** The smallest disk that moves between two times, which are two or more moves apart. */
  int smallestMoving(BigInteger start, BigInteger end);

  /**
   * The stretch's largest disk moves just after {@code time}. Returns the longest span of time
   * around that move in which the stretch's smallest disk does not move.
   */
  Range<BigInteger> pauseOfSmallest(BigInteger time, Stretch stretch);

  /**
   * The pegs that the disks visit, in a stretch that takes a tower to another peg in several moves.
   */
  Set<Integer> pegsUsed(Stretch stretch);
}
