package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.random.RandomGenerator;

/** Codeforces 392B, for 1 to 40 disks. */
public final class Codeforces392b implements Judge {
  private static final int MAX_DISKS = 10_000;
  private static final int MAX_COST = 10_000;

  @Override
  public String name() {
    return "codeforces-392b";
  }

  @Override
  public String description() {
    return "the least cost of moving a tower, given each move's cost";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    BigInteger[][] cost = new BigInteger[3][3];
    BigInteger[][] least = new BigInteger[3][3]; // a tower's least cost, by source and target
    for (int from = 0; from < 3; from++) {
      for (int to = 0; to < 3; to++) {
        cost[from][to] =
            BigInteger.valueOf(request.numbers().nextInt("a move's cost", 0, Integer.MAX_VALUE));
        least[from][to] = BigInteger.ZERO;
      }
    }
    int disks = Towers.readTower(request, MAX_DISKS).disks();
    for (int size = 1; size <= disks; size++) {
      least = withOneMoreDisk(least, cost);
    }
    request.println(least[0][2]);
  }

  /** The largest disk goes directly, or by the spare peg while the others go to and fro. */
  private static BigInteger[][] withOneMoreDisk(BigInteger[][] smaller, BigInteger[][] cost) {
    BigInteger[][] least = new BigInteger[3][3];
    for (int from = 0; from < 3; from++) {
      for (int step = 1; step <= 2; step++) {
        int to = (from + step) % 3;
        int spare = 3 - from - to;
        BigInteger direct = smaller[from][spare].add(cost[from][to]).add(smaller[spare][to]);
        BigInteger bySpare =
            smaller[from][to]
                .shiftLeft(1)
                .add(smaller[to][from])
                .add(cost[from][spare])
                .add(cost[spare][to]);
        least[from][to] = direct.min(bySpare);
      }
    }
    return least;
  }

  /** Equal costs, a costly direct move, and random costs. The largest totals outgrow a double. */
  @Override
  public List<String> inputs(RandomGenerator random) {
    List<String> inputs = new ArrayList<>();
    for (int disks : new int[] {1, 2, 3, 5, 18, 31, 40}) {
      inputs.add(input(disks, (from, to) -> MAX_COST - 1));
      inputs.add(input(disks, (from, to) -> from + to == 2 ? MAX_COST : 1));
      inputs.add(input(disks, (from, to) -> random.nextInt(1, 10)));
      inputs.add(input(disks, (from, to) -> random.nextInt(1, MAX_COST + 1)));
    }
    return inputs;
  }

  private static String input(int disks, IntBinaryOperator cost) {
    StringBuilder input = new StringBuilder();
    for (int from = 0; from < 3; from++) {
      for (int to = 0; to < 3; to++) {
        input.append(from == to ? 0 : cost.applyAsInt(from, to)).append(to < 2 ? ' ' : '\n');
      }
    }
    return input.toString() + disks + "\n";
  }
}
