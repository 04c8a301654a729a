package hanoi.show.explain;

import hanoi.api.Catalogue;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.MessageText;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The lesson for a tower on four or more pegs. The Frame-Stewart recursion parks the smallest disks
 * on a spare peg, moves the others without that peg, and puts the parked disks back on top.
 */
record ManyPegLesson(Puzzle puzzle, Catalogue catalogue, PegNames names) {
  /** Empty unless the solution takes those three steps, each in the least known number of moves. */
  Optional<String> forSolution(Solution solution) {
    int disks = puzzle.disks();
    int pegs = puzzle.pegs();
    BigInteger count = solution.count().toBigInteger();
    if (!puzzle.rules().isStandard() || !leastMoves(disks, pegs).equals(Optional.of(count))) {
      return Optional.empty();
    }
    if (disks == 1) {
      return Optional.of("Disk 1 goes straight to its peg, and no solution is shorter.\n");
    }
    // The first and the last step are equally long, so halfway the small disks are parked.
    Position halfway = solution.positionAfter(count.shiftRight(1));
    int parkingPeg = halfway.pegOf(1);
    int parked = 1;
    while (parked < disks - 1 && halfway.pegOf(parked + 1) == parkingPeg) {
      parked++;
    }
    BigInteger parking = leastMoves(parked, pegs).orElse(count);
    BigInteger crossing = leastMoves(disks - parked, pegs - 1).orElse(count);
    boolean followsRecursion =
        parking.shiftLeft(1).add(crossing).equals(count)
            && solution.positionAfter(parking).equals(split(parked, parkingPeg, puzzle.start()))
            && solution
                .positionAfter(parking.add(crossing))
                .equals(split(parked, parkingPeg, puzzle.goal()));
    if (!followsRecursion) {
      return Optional.empty();
    }
    String sum = "2·" + parking + " + " + crossing + " = ";
    return Optional.of(
        steps(parked, parkingPeg)
            + whyNoneIsShorter()
            + """
            On p pegs, n disks take M(n, p) = 2·M(k, p) + M(n-k, p-1) moves, with the best number k parked.
            The recurrence ends at M(1, p) = 1 and M(n, 3) = 2^n - 1.
            Here k = %s, and M(%s, %s) = %s%s.
            """
                .formatted(
                    parked,
                    disks,
                    pegs,
                    count.bitLength() < Long.SIZE ? sum : "",
                    MessageText.number(count)));
  }

  private Optional<BigInteger> leastMoves(int disks, int pegs) {
    return catalogue.shortest(
        Puzzle.tower(disks, 1, pegs, pegs),
        Optimality.PRESUMED,
        solution -> solution.count().toBigInteger());
  }

  /** A tower whose smallest disks have been taken off and parked. */
  private static Position split(int parked, int parkingPeg, Position tower) {
    Position.Builder position = Position.builder(tower.disks(), tower.pegs());
    for (int disk = tower.disks(); disk > 0; disk--) {
      position.put(disk, disk > parked ? tower.pegOfLargest() : parkingPeg);
    }
    return position.build();
  }

  private String steps(int parked, int parkingPeg) {
    return """
        To move %1$s from peg %4$s to peg %5$s on %7$s pegs:
          1. Park %2$s on peg %6$s, using all %7$s pegs.
          2. Move %3$s from peg %4$s to peg %5$s. Peg %6$s is taken, so only %8$s pegs can be used.
          3. Move %2$s from peg %6$s to peg %5$s, using all %7$s pegs again.
        Each step is a smaller puzzle of the same kind, so it is solved in the same way.
        """
        .formatted(
            Words.disks(1, puzzle.disks()),
            Words.disks(1, parked),
            Words.disks(parked + 1, puzzle.disks()),
            names.of(puzzle.start().pegOfLargest()),
            names.of(puzzle.goal().pegOfLargest()),
            names.of(parkingPeg),
            puzzle.pegs(),
            puzzle.pegs() - 1);
  }

  private String whyNoneIsShorter() {
    if (puzzle.disks() < puzzle.pegs()) {
      return "No solution is shorter: the largest disk must move once, and every other disk twice.\n";
    }
    return "Parking more disks makes step 2 shorter, but steps 1 and 3 longer. No other split is better.\n"
        + (puzzle.pegs() == 4
            ? "On four pegs, no solution of any other kind is shorter either; Bousch proved that in 2014.\n"
            : "On more than four pegs, no shorter solution is known, but there is no proof that none exists.\n");
  }
}
