package hanoi.judges;

import java.util.List;
import java.util.random.RandomGenerator;

/** CSES 2165: the problem of BOJ 11729, for 1 to 16 disks. */
public final class Cses2165 extends Boj11729 {
  @Override
  public String name() {
    return "cses-2165";
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.inputs(1, 2, 3, 4, 5, 10, 15, 16);
  }
}
