package hanoi.judges;

import hanoi.api.Position;

/** POJ 1920: the problem of BOJ 2270, where any peg may be empty and is then a blank line. */
public final class Poj1920 extends Boj2270 {
  @Override
  public String name() {
    return "poj-1920";
  }

  @Override
  boolean canBeTestInput(Position start) {
    return true;
  }
}
