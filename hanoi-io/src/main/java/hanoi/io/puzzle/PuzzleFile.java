package hanoi.io.puzzle;

import hanoi.api.Position;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle file holds: a number of disks, alone or followed by the layout of BOJ 2270.
 *
 * @param disks the number of disks
 * @param layout where they lie, if the file says
 */
public record PuzzleFile(int disks, @Nullable Position layout) {
  public static PuzzleFile read(NumberScanner in) throws IOException {
    int disks = in.nextDisks(Position.MAX_TOWER_DISKS);
    return new PuzzleFile(disks, in.hasNext() ? readLayout(disks, in) : null);
  }

  /** Reads what follows the number of disks: three sizes, then three pegs, bottom first. */
  public static Position readLayout(int disks, NumberScanner in) throws IOException {
    if (disks > Position.MAX_DISKS) {
      throw in.error("a layout holds at most " + Position.MAX_DISKS + " disks, not " + disks);
    }
    int[] sizes = new int[3];
    for (int peg = 1; peg <= 3; peg++) {
      sizes[peg - 1] = in.nextInt("the number of disks on peg " + peg, 0, disks);
    }
    int sum = sizes[0] + sizes[1] + sizes[2];
    if (sum != disks) {
      throw in.error("the pegs' sizes add up to " + sum + ", but the number of disks is " + disks);
    }
    Position.Builder position = Position.builder(disks, 3);
    for (int peg = 1; peg <= 3; peg++) {
      in.nextStack(sizes[peg - 1], peg, disks, position);
    }
    in.expectEnd();
    return position.build();
  }
}
