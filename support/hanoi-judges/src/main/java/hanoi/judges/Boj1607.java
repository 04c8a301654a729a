package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.random.RandomGenerator;

/** BOJ 1607, for 1 to 1,000,000 disks. */
public final class Boj1607 implements Judge {
  private static final BigInteger MODULUS = BigInteger.valueOf(9901);

  @Override
  public String name() {
    return "boj-1607";
  }

  @Override
  public String description() {
    return "how many moves a tower takes on four pegs, mod 9901";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    int disks = Towers.readTower(request, Position.MAX_TOWER_DISKS).disks();
    request.println(Towers.countOnFourPegs(request, disks).mod(MODULUS));
  }

  /**
   * The cost of one more disk doubles after 1, 3, 6, 10, ... disks, so sizes on both sides of those
   * are tested. The count first passes the modulus at 56 disks.
   */
  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.inputs(
        1,
        2,
        3,
        4,
        5,
        6,
        7,
        10,
        11,
        55,
        56,
        500,
        1_200,
        2_100,
        10_000 + random.nextInt(900_000),
        998_991,
        998_992,
        1_000_000);
  }
}
