package hanoi.judges;

import hanoi.api.Count;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** HDU 2064, for 1 to 35 disks. */
public final class Hdu2064 implements Judge {
  @Override
  public String name() {
    return "hdu-2064";
  }

  @Override
  public String description() {
    return "how many moves towers take between neighbouring pegs";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    List<Count> counts = new ArrayList<>();
    for (int disks : Towers.readSizes(request)) {
      counts.add(
          request.solve(Puzzle.tower(disks).under(Rules.adjacent(3)), Purpose.COUNT).count());
    }
    counts.forEach(request::println);
  }

  /** The count outgrows an int at 20 disks, and a double at 34. */
  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.multiCaseInputs(random, 1, 35, 19, 20, 21, 33, 34);
  }
}
