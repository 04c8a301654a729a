package hanoi.judges;

import hanoi.api.Count;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** BOJ 23250, for 1 to 60 disks. */
public final class Boj23250 implements Judge {
  @Override
  public String name() {
    return "boj-23250";
  }

  @Override
  public String description() {
    return "move k of a tower";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    NumberReader in = request.numbers();
    Puzzle puzzle = Puzzle.tower(Towers.readDisks(request, Position.MAX_DISKS));
    BigInteger k = in.nextBigInteger("the move's number");
    in.expectEnd();
    Solution solution = request.solve(puzzle, Purpose.MOVES);
    Count count = solution.count();
    if (k.signum() == 0 || k.compareTo(count.toBigInteger()) > 0) {
      String last = count.toLong().isPresent() ? count.toString() : "2^" + puzzle.disks() + " - 1";
      throw in.error("there is no such move; they run from 1 to " + last);
    }
    solution.play(
        k.subtract(BigInteger.ONE),
        BigInteger.ONE,
        (disk, from, to) -> request.println(from + " " + to));
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    return IntStream.of(1, 2, 3, 4, 33, 55, 59, 60)
        .boxed()
        .flatMap(
            disks ->
                MoveNumbers.worthTesting(disks, random).stream().map(k -> disks + " " + k + "\n"))
        .toList();
  }
}
