package hanoi.io.puzzle;

import hanoi.api.NumberReader;
import hanoi.api.Position;
import java.io.IOException;

/** A position as BOJ 2270 lays it out: three pegs' sizes, then their disks, bottom first. */
public final class Boj2270Layout {
  private Boj2270Layout() {}

  /** Reads the layout. The caller has already read the number of disks. */
  public static Position read(NumberReader numbers, int disks) throws IOException {
    if (disks > Position.MAX_DISKS) {
      throw numbers.error("a layout holds at most " + Position.MAX_DISKS + " disks, not " + disks);
    }
    int[] sizes = new int[3];
    for (int peg = 1; peg <= 3; peg++) {
      sizes[peg - 1] = numbers.nextInt("the number of disks on peg " + peg, 0, disks);
    }
    int sum = sizes[0] + sizes[1] + sizes[2];
    if (sum != disks) {
      throw numbers.error(
          "the pegs hold " + sum + " disks in all, but the number of disks is " + disks);
    }
    Position.Builder position = Position.builder(disks, 3);
    for (int peg = 1; peg <= 3; peg++) {
      numbers.nextStack(sizes[peg - 1], peg, position);
    }
    return position.build();
  }
}
