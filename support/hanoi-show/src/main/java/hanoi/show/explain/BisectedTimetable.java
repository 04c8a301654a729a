package hanoi.show.explain;

import com.google.common.collect.Range;
import hanoi.api.Position;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * The timetable of a shortest solution on three pegs. It finds moves by jumping to positions, so it
 * plays none.
 *
 * <p>In such a solution, the largest disk that moves never returns to a peg, since the moves in
 * between could be left out. So bisection can find the time at which the disk leaves its peg. Any
 * other disk can move only while disk 1 lies on the peg that the move does not use, so the moves
 * just before and after it are those of disk 1.
 */
final class BisectedTimetable implements Timetable {
  /**
   * Positions are remembered, because the tree is walked once to measure it and again to write it.
   */
  private static final int MAX_REMEMBERED = 1 << 15;

  private final Solution solution;
  private final Map<BigInteger, Position> positions = new HashMap<>();

  BisectedTimetable(Solution solution) {
    this.solution = solution;
  }

  @Override
  public BigInteger moves() {
    return solution.count().toBigInteger();
  }

  @Override
  public Position positionAt(BigInteger time) {
    if (positions.size() == MAX_REMEMBERED) {
      positions.clear();
    }
    return positions.computeIfAbsent(time, solution::positionAfter);
  }

  @Override
  public BigInteger timeBeforeNextMove(int disk, BigInteger start, BigInteger end) {
    int peg = positionAt(start).pegOf(disk);
    if (positionAt(end).pegOf(disk) == peg) {
      return end;
    }
    BigInteger stillThere = start;
    BigInteger gone = end;
    while (stillThere.add(BigInteger.ONE).compareTo(gone) < 0) {
      BigInteger middle = stillThere.add(gone).shiftRight(1);
      if (positionAt(middle).pegOf(disk) == peg) {
        stillThere = middle;
      } else {
        gone = middle;
      }
    }
    return stillThere;
  }

  @Override
  public int smallestMoving(BigInteger start, BigInteger end) {
    return 1;
  }

  @Override
  public Range<BigInteger> pauseOfSmallest(BigInteger time, Stretch stretch) {
    return Range.closed(time, time.add(BigInteger.ONE));
  }

  @Override
  public Set<Integer> pegsUsed(Stretch stretch) {
    return Set.of(1, 2, 3);
  }
}
