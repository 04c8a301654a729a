package hanoi.show.explain;

import hanoi.api.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Accounts, disk by disk, for the moves that gather scattered disks into a tower on three pegs. It
 * goes from the largest disk down. Before that disk's first move, the smaller disks gather on
 * another peg, which is a puzzle of the same kind.
 */
final class Plan {
  /**
   * One disk's share of the moves.
   *
   * @param pegs the pegs that the disk stands on, from its start to where it must go
   * @param moves its own moves, and those of the smaller disks after its first; 0 if it stays
   * @param largestBefore the largest disk that moves before this disk does, or 0 if none does
   */
  record Step(int disk, List<Integer> pegs, BigInteger moves, int largestBefore) {
    int on() {
      return pegs.get(0);
    }

    int to() {
      return pegs.get(pegs.size() - 1);
    }
  }

  private Plan() {}

  /** Whether the puzzle gathers scattered disks into a tower on three pegs. */
  static boolean appliesTo(Puzzle puzzle) {
    return puzzle.pegs() == 3 && !puzzle.start().isTower() && puzzle.goal().isTower();
  }

  /** Reads a step for each disk off the solution. There are none for a puzzle of another kind. */
  static List<Step> of(Puzzle puzzle, Stretch whole) {
    if (!appliesTo(puzzle)) {
      return List.of();
    }
    List<Step> steps = new ArrayList<>();
    Stretch gathering = whole;
    for (int disk = puzzle.disks(); disk > 0; disk--) {
      if (disk > gathering.largest()) {
        steps.add(new Step(disk, List.of(puzzle.start().pegOf(disk)), BigInteger.ZERO, 0));
      } else {
        Stretch before = gathering.beforeLargestMoves();
        BigInteger moves = gathering.moves().subtract(before.moves());
        steps.add(new Step(disk, gathering.pegsOfLargest(), moves, before.largest()));
        gathering = before;
      }
    }
    return steps;
  }

  /**
   * Gives the steps of the largest and the smallest disks of a puzzle that is too large for a tree.
   * The caller must have checked {@link #appliesTo}, and that the rules are the standard ones.
   * Under the standard rules, a disk d that must move costs 2^(d-1) moves. So bit d - 1 of the
   * least count says whether disk d moves.
   *
   * @param eachEnd how many steps to give at each end
   * @return no steps if the count is not the least, since then the moves follow no plan
   */
  static List<Step> endsOf(Puzzle puzzle, BigInteger count, int eachEnd) {
    List<Step> steps = new ArrayList<>();
    boolean isLeast = count.bitLength() <= puzzle.disks();
    int target = puzzle.goal().pegOfLargest();
    for (int disk = puzzle.disks(); disk > 0; disk--) {
      int on = puzzle.start().pegOf(disk);
      isLeast &= count.testBit(disk - 1) == (on != target);
      if (disk <= eachEnd || disk > puzzle.disks() - eachEnd) {
        BigInteger cost = BigInteger.ONE.shiftLeft(disk - 1);
        int largestBefore = count.and(cost.subtract(BigInteger.ONE)).bitLength();
        steps.add(
            on == target
                ? new Step(disk, List.of(on), BigInteger.ZERO, 0)
                : new Step(disk, List.of(on, target), cost, largestBefore));
      }
      target = on == target ? target : 6 - on - target;
    }
    return isLeast ? steps : List.of();
  }
}
