package hanoi.show.explain;

import hanoi.api.Position;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds a move of a shortest solution without playing any. There, the largest disk that moves never
 * returns to a peg, since its moves in between could be left out. So "it has left" is false up to
 * some time and true from then on, and bisection finds that time.
 */
final class BisectedTimetable implements Timetable {
  /** An outline is measured before it is written, and both ask for the same positions. */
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
  public BigInteger nextMove(int disk, BigInteger start, BigInteger end) {
    int peg = positionAt(start).pegOf(disk);
    if (positionAt(end).pegOf(disk) == peg) {
      return end;
    }
    BigInteger there = start;
    BigInteger gone = end;
    while (there.add(BigInteger.ONE).compareTo(gone) < 0) {
      BigInteger middle = there.add(gone).shiftRight(1);
      if (positionAt(middle).pegOf(disk) == peg) {
        there = middle;
      } else {
        gone = middle;
      }
    }
    return there;
  }
}
