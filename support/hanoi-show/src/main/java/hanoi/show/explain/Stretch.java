package hanoi.show.explain;

import hanoi.api.Position;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Consecutive moves of a solution. A stretch divides, at each move of its largest disk, into those
 * moves and the stretches between them.
 *
 * @param start how many moves come before it
 * @param end the number of its last move
 * @param disk the largest that moves in it, or 0 if it is empty
 */
record Stretch(Timetable timetable, BigInteger start, BigInteger end, int disk) {
  static Stretch whole(Solution solution) {
    Timetable timetable = Timetable.of(solution);
    return between(timetable, BigInteger.ZERO, timetable.moves(), solution.start().disks());
  }

  private static Stretch between(
      Timetable timetable, BigInteger start, BigInteger end, int maxDisk) {
    int disk = maxDisk;
    while (disk > 0 && timetable.nextMove(disk, start, end).equals(end)) {
      disk--;
    }
    return new Stretch(timetable, start, end, disk);
  }

  /** The number of its first move, from 1. */
  BigInteger first() {
    return start.add(BigInteger.ONE);
  }

  BigInteger moves() {
    return end.subtract(start);
  }

  boolean isMove() {
    return moves().equals(BigInteger.ONE);
  }

  boolean holds(BigInteger move) {
    return start.compareTo(move) < 0 && move.compareTo(end) <= 0;
  }

  /** The peg that its disks leave, unless they are no tower. */
  OptionalInt from() {
    return pegAt(start);
  }

  /** The peg that its disks reach, unless they are no tower. */
  OptionalInt to() {
    return pegAt(end);
  }

  private OptionalInt pegAt(BigInteger time) {
    Position position = timetable.positionAt(time);
    int[] pegs =
        IntStream.rangeClosed(isMove() ? disk : 1, disk).map(position::pegOf).distinct().toArray();
    return pegs.length == 1 ? OptionalInt.of(pegs[0]) : OptionalInt.empty();
  }

  /** In order. A single move has none. */
  List<Stretch> parts() {
    List<Stretch> parts = new ArrayList<>();
    BigInteger done = start;
    while (!isMove() && disk > 0 && done.compareTo(end) < 0) {
      BigInteger move = timetable.nextMove(disk, done, end);
      if (!move.equals(done)) {
        parts.add(between(timetable, done, move, disk - 1));
      }
      done = move.add(BigInteger.ONE);
      if (!move.equals(end)) {
        parts.add(new Stretch(timetable, move, done, disk));
      }
    }
    return parts;
  }
}
