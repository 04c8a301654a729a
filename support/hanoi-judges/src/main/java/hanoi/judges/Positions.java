package hanoi.judges;

import static java.util.stream.Collectors.joining;

import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Makes, reads and writes positions in which each disk may be on any peg. */
final class Positions {
  private Positions() {}

  static Position of(int disks, int pegs, IntUnaryOperator pegOf) {
    Position.Builder position = Position.builder(disks, pegs);
    for (int disk = disks; disk > 0; disk--) {
      position.put(disk, pegOf.applyAsInt(disk));
    }
    return position.build();
  }

  static Position random(RandomGenerator random, int disks, int pegs) {
    return of(disks, pegs, disk -> 1 + random.nextInt(pegs));
  }

  /** Reads a whole input: the number of disks, then the peg of each, smallest first. */
  static Position readPegOfEach(JudgeRequest request, int pegs) throws IOException {
    int[] pegOf = new int[Towers.readDisks(request, Position.MAX_DISKS)];
    for (int i = 0; i < pegOf.length; i++) {
      pegOf[i] = request.numbers().nextInt("a disk's peg", 1, pegs);
    }
    request.numbers().expectEnd();
    return of(pegOf.length, pegs, disk -> pegOf[disk - 1]);
  }

  /** Writes what {@link #readPegOfEach} reads. */
  static String pegOfEach(Position position, String separator) {
    return IntStream.rangeClosed(1, position.disks())
        .mapToObj(disk -> Integer.toString(position.pegOf(disk)))
        .collect(joining(separator, position.disks() + "\n", "\n"));
  }

  static String spaced(IntStream numbers) {
    return numbers.mapToObj(Integer::toString).collect(joining(" "));
  }
}
