package hanoi.show.explain;

import com.google.common.collect.Range;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Some consecutive moves of a solution, which form one node of the tree.
 *
 * <p>To divide a stretch into parts, take each move of its largest disk, together with the moves
 * around it in which its smallest disk does not move. Whatever lies between those parts is a part
 * too. For a tower on three pegs, the largest disk's move is a part by itself. On four pegs, that
 * part moves all the large disks while the small disks are parked.
 *
 * @param start how many moves come before the stretch
 * @param end the number of its last move
 * @param smallest the smallest disk that moves in it, or 0 if it has no moves
 * @param largest the largest disk that moves in it, or 0 if it has no moves
 */
record Stretch(Timetable timetable, BigInteger start, BigInteger end, int smallest, int largest) {
  static Stretch whole(Solution solution) {
    Timetable timetable = Timetable.of(solution);
    return between(timetable, BigInteger.ZERO, timetable.moves(), solution.start().disks());
  }

  private static Stretch between(
      Timetable timetable, BigInteger start, BigInteger end, int maxDisk) {
    int largest = maxDisk;
    while (largest > 0 && timetable.timeBeforeNextMove(largest, start, end).equals(end)) {
      largest--;
    }
    boolean isLong = end.subtract(start).compareTo(BigInteger.ONE) > 0;
    return new Stretch(
        timetable, start, end, isLong ? timetable.smallestMoving(start, end) : largest, largest);
  }

  /** The number of its first move, from 1. */
  BigInteger first() {
    return start.add(BigInteger.ONE);
  }

  BigInteger moves() {
    return end.subtract(start);
  }

  boolean isSingleMove() {
    return moves().equals(BigInteger.ONE);
  }

  boolean holds(BigInteger move) {
    return start.compareTo(move) < 0 && move.compareTo(end) <= 0;
  }

  /** The peg that its disks leave; empty if they do not start as a tower. */
  OptionalInt from() {
    return pegAt(start);
  }

  /** The peg that its disks reach; empty if they do not end as a tower. */
  OptionalInt to() {
    return pegAt(end);
  }

  /**
   * Whether its disks start as a tower and end as one, perhaps on the same peg, as a call of the
   * recursion does.
   */
  boolean isTowerToTower() {
    return from().isPresent() && to().isPresent();
  }

  /**
   * The peg that a moving tower uses besides its source and its target; empty if it uses none or
   * several.
   */
  OptionalInt spare() {
    if (isSingleMove() || !isTowerToTower() || from().equals(to())) {
      return OptionalInt.empty();
    }
    Set<Integer> ends = Set.of(from().getAsInt(), to().getAsInt());
    return only(
        timetable.pegsUsed(this).stream()
            .filter(peg -> !ends.contains(peg))
            .mapToInt(Integer::intValue));
  }

  private OptionalInt pegAt(BigInteger time) {
    return largest == 0
        ? OptionalInt.empty()
        : only(IntStream.rangeClosed(smallest, largest).map(timetable.positionAt(time)::pegOf));
  }

  private static OptionalInt only(IntStream pegs) {
    int[] distinct = pegs.distinct().toArray();
    return distinct.length == 1 ? OptionalInt.of(distinct[0]) : OptionalInt.empty();
  }

  /** The pegs that its largest disk stands on, from the first to the last. */
  List<Integer> pegsOfLargest() {
    List<Integer> pegs = new ArrayList<>();
    for (BigInteger time = start;
        time.compareTo(end) <= 0;
        time = timetable.timeBeforeNextMove(largest, time, end).add(BigInteger.ONE)) {
      pegs.add(timetable.positionAt(time).pegOf(largest));
    }
    return pegs;
  }

  /** The moves that come before the first move of the largest disk. There may be none. */
  Stretch beforeLargestMoves() {
    return between(
        timetable, start, timetable.timeBeforeNextMove(largest, start, end), largest - 1);
  }

  /**
   * Its parts, in order. A single move has no parts. If only one disk moves, each move is a part.
   */
  List<Stretch> parts() {
    List<Stretch> parts = new ArrayList<>();
    BigInteger done = start;
    while (!isSingleMove() && done.compareTo(end) < 0) {
      BigInteger move = timetable.timeBeforeNextMove(largest, done, end);
      if (move.equals(end)) {
        parts.add(between(timetable, done, end, largest - 1));
        break;
      }
      Range<BigInteger> run =
          smallest == largest
              ? Range.closed(move, move.add(BigInteger.ONE))
              : timetable.pauseOfSmallest(move, this);
      if (!run.lowerEndpoint().equals(done)) {
        parts.add(between(timetable, done, run.lowerEndpoint(), largest - 1));
      }
      done = run.upperEndpoint();
      parts.add(between(timetable, run.lowerEndpoint(), done, largest));
    }
    return parts;
  }
}
