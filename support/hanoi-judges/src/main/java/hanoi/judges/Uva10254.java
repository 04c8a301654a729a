package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;

/** UVa 10254, for 0 to 10,000 disks. */
public final class Uva10254 implements Judge {
  @Override
  public String name() {
    return "uva-10254";
  }

  @Override
  public String description() {
    return "how many moves towers take on four pegs";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    for (int disks : Towers.readSizes(request)) {
      request.println(Towers.countOnFourPegs(request, disks));
    }
  }

  /** The count outgrows a double near 1,150 disks, and a long near 1,700. */
  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.multiCaseInputs(random, 0, 10_000, 0, 64, 65, 1_200, 1_800);
  }
}
