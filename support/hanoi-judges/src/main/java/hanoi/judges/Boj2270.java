package hanoi.judges;

import hanoi.api.Count;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.io.puzzle.Boj2270Layout;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** BOJ 2270, for 1 to 100,000 disks. */
public class Boj2270 implements Judge {
  private static final BigInteger MODULUS = BigInteger.valueOf(1_000_000);
  private static final int MAX_DISKS = 100_000;

  @Override
  public String name() {
    return "boj-2270";
  }

  @Override
  public String description() {
    return "the best peg to gather on, and the moves needed mod 1,000,000";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    Position start =
        Boj2270Layout.read(request.numbers(), Towers.readDisks(request, Position.MAX_DISKS));
    request.numbers().expectEnd();
    Puzzle puzzle = Puzzle.gather(start);
    Count count = request.solve(puzzle, Purpose.COUNT).count();
    request.println(puzzle.goal().pegOfLargest());
    request.println(count.mod(MODULUS));
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    List<Position> starts = new ArrayList<>();
    Stream.of("1//", "/1/", "2/1/", "1/2/", "1/2/3", "//3,2,1", "3/2,1/", "2,1/3/7,6,5,4")
        .map(Position::parse)
        .forEach(starts::add);
    // The count passes the modulus at 21 disks, and later outgrows an int, a double and a long.
    for (int disks : new int[] {5, 10, 20, 21, 33, 55, 65, 1_100, 20_000, MAX_DISKS}) {
      int largest = 1 + disks % 3;
      starts.add(Positions.of(disks, 3, disk -> disk == disks ? largest : 1 + random.nextInt(3)));
      starts.add(Positions.of(disks, 3, disk -> disk == disks ? 2 : 1)); // the most moves
    }
    starts.add(Position.tower(MAX_DISKS, 1, 3));
    return starts.stream()
        .filter(this::canBeTestInput)
        .sorted(Comparator.comparingInt(Position::disks))
        .map(Boj2270::layout)
        .toList();
  }

  /** The statement does not say how an empty peg is written, so none comes before a full one. */
  boolean canBeTestInput(Position start) {
    return start.disksOn(1).length > 0
        && (start.disksOn(2).length > 0 || start.disksOn(3).length == 0);
  }

  private static String layout(Position start) {
    String sizes =
        Positions.spaced(IntStream.rangeClosed(1, 3).map(peg -> start.disksOn(peg).length));
    return start.disks()
        + "\n"
        + sizes
        + "\n"
        + start.toSlashes().replace(',', ' ').replace('/', '\n')
        + "\n";
  }
}
