package hanoi.judges;

import hanoi.api.Count;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Timus 1054, for 1 to 31 disks. */
public final class Timus1054 implements Judge {
  @Override
  public String name() {
    return "timus-1054";
  }

  @Override
  public String description() {
    return "after how many moves a tower reaches a position, or -1";
  }

  /**
   * The shortest way between two towers is unique, so a position is on it exactly if going by way
   * of that position takes no extra move.
   */
  @Override
  public void answer(JudgeRequest request) throws IOException {
    Position position = Positions.readPegOfEach(request, 3);
    Position first = Position.tower(position.disks(), 1, 3);
    BigInteger before = distance(request, Puzzle.between(first, position));
    BigInteger after = distance(request, Puzzle.gather(position, 2));
    BigInteger whole = distance(request, Puzzle.gather(first, 2));
    request.println(before.add(after).equals(whole) ? Count.of(before) : "-1");
  }

  private static BigInteger distance(JudgeRequest request, Puzzle puzzle) {
    return request.solve(puzzle, Purpose.COUNT).count().toBigInteger();
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    List<Position> positions = new ArrayList<>();
    for (int disks : new int[] {1, 2, 3, 6, 17, 30, 31}) {
      Position onTheWay = onTheWay(random, disks);
      positions.add(Position.tower(disks, 1, 3));
      positions.add(Position.tower(disks, 2, 3));
      positions.add(onTheWay);
      for (int shift = 0; shift < 2; shift++) { // one of these leaves the way at the smallest disk
        int peg = 1 + (onTheWay.pegOf(1) + shift) % 3;
        positions.add(Positions.of(disks, 3, disk -> disk == 1 ? peg : onTheWay.pegOf(disk)));
      }
    }
    return positions.stream()
        .distinct()
        .map(position -> Positions.pegOfEach(position, "\n"))
        .toList();
  }

  /** From the largest down, each disk either has or has not made its move of the recursion. */
  private static Position onTheWay(RandomGenerator random, int disks) {
    Position.Builder position = Position.builder(disks, 3);
    for (int disk = disks, from = 1, to = 2; disk > 0; disk--) {
      if (random.nextBoolean()) {
        position.put(disk, to);
        from = 6 - from - to;
      } else {
        position.put(disk, from);
        to = 6 - from - to;
      }
    }
    return position.build();
  }
}
