package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** HDU 2077, for 1 to 20 disks. */
public final class Hdu2077 implements Judge {
  @Override
  public String name() {
    return "hdu-2077";
  }

  @Override
  public String description() {
    return "as hdu-2064, but the largest disk may lie on the others";
  }

  /**
   * The smaller disks make their usual journey. When they all stand on the middle peg, the largest
   * disk passes over them in two moves.
   */
  @Override
  public void answer(JudgeRequest request) throws IOException {
    List<BigInteger> counts = new ArrayList<>();
    for (int left = request.numbers().nextInt("the number of cases", 0, Integer.MAX_VALUE);
        left > 0;
        left--) {
      int disks = request.numbers().nextInt("the number of disks", 1, Position.MAX_DISKS);
      Puzzle others = Puzzle.tower(disks - 1).under(Rules.adjacent(3));
      counts.add(request.solve(others, Purpose.COUNT).count().toBigInteger().add(BigInteger.TWO));
    }
    request.numbers().expectEnd();
    counts.forEach(request::println);
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.multiCaseInputs(random, 1, 20, 19, 20).stream()
        .map(cases -> cases.lines().count() + "\n" + cases)
        .toList();
  }
}
