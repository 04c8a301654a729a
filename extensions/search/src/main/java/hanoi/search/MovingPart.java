package hanoi.search;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A puzzle, cut down to the disks and pegs that a shortest path needs. The largest disks are left
 * out if they are already in place. Under the standard rules, spare pegs beyond one for each disk
 * are left out too.
 */
final class MovingPart {
  private final Puzzle puzzle;
  private final List<Integer> keptPegs = new ArrayList<>(); // peg i + 1 here is keptPegs[i] there

  MovingPart(Puzzle whole) {
    int disks = disksOf(whole);
    BitSet used = new BitSet();
    for (int disk = 1; disk <= disks; disk++) {
      used.set(whole.start().pegOf(disk));
      used.set(whole.goal().pegOf(disk));
    }
    boolean isStandard = whole.rules().isStandard();
    int spare = isStandard ? Math.max(Position.MIN_PEGS, disks) : whole.pegs();
    for (int peg = 1; peg <= whole.pegs(); peg++) {
      if (used.get(peg) || spare-- > 0) {
        keptPegs.add(peg);
      }
    }
    Puzzle cut = Puzzle.between(cut(whole.start(), disks), cut(whole.goal(), disks));
    puzzle = isStandard ? cut : cut.under(whole.rules());
  }

  /** The largest disk that is not in place, or 0. */
  static int disksOf(Puzzle puzzle) {
    if (puzzle.start().equals(puzzle.goal())) {
      return 0; // without looking at each of a billion disks
    }
    int disk = puzzle.disks();
    while (puzzle.start().pegOf(disk) == puzzle.goal().pegOf(disk)) {
      disk--;
    }
    return disk;
  }

  Puzzle puzzle() {
    return puzzle;
  }

  /** Translates a peg of the smaller puzzle into the number that it has in the whole puzzle. */
  int realPeg(int peg) {
    return keptPegs.get(peg - 1);
  }

  private Position cut(Position position, int disks) {
    Position.Builder cut = Position.builder(disks, keptPegs.size());
    for (int disk = disks; disk > 0; disk--) {
      cut.put(disk, keptPegs.indexOf(position.pegOf(disk)) + 1);
    }
    return cut.build();
  }
}
