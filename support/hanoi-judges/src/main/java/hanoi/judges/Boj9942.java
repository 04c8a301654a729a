package hanoi.judges;

import hanoi.api.Count;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;

/** BOJ 9942, for 1 to 1,000 disks. */
public final class Boj9942 implements Judge {
  @Override
  public String name() {
    return "boj-9942";
  }

  @Override
  public String description() {
    return "how many moves towers take on four pegs, as numbered cases";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    int number = 0;
    for (int disks : Towers.readSizes(request)) {
      Count count = Towers.countOnFourPegs(request, disks);
      request.print("Case " + ++number + ": ");
      request.println(count);
    }
  }

  /** From 64 disks on, a program that tries every split overflows a long. */
  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.multiCaseInputs(random, 1, 1_000, 63, 64, 65);
  }
}
