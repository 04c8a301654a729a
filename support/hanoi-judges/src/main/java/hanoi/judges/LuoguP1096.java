package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;

/** Luogu P1096, for 1 to 200 sizes. */
public final class LuoguP1096 implements Judge {
  @Override
  public String name() {
    return "luogu-p1096";
  }

  @Override
  public String description() {
    return "how many moves a tower takes with two disks of each size";
  }

  /** Equal disks need not keep their order, so each pair moves as one disk does, in two moves. */
  @Override
  public void answer(JudgeRequest request) throws IOException {
    Puzzle sizes = Towers.readTower(request, Position.MAX_DISKS);
    request.println(request.solve(sizes, Purpose.COUNT).count().toBigInteger().shiftLeft(1));
  }

  /** Sizes around the limits of an int, a double, a long and a 128-bit integer. */
  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.inputs(
        1, 2, 3, 25, 30, 31, 53, 54, 62, 63, 64, 126, 127, 128, random.nextInt(129, 199), 199, 200);
  }
}
