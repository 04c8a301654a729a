package hanoi.show.explain;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.MessageText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The lesson for a tower on three pegs, under the standard, adjacent or cyclic rules. Under each of
 * them a tower has only one shortest solution. So a solution whose count is that of the recurrence
 * must be the recursive solution.
 */
final class ThreePegLesson {
  private static final BigInteger THREE = BigInteger.valueOf(3);

  /**
   * How the moves are counted.
   *
   * @param general the sentences that state the recurrence for n disks
   * @param term its name for this puzzle, as in "M(3)"
   * @param sum its right side in this puzzle's numbers, as in "2·3 + 1"
   */
  private record Recurrence(String general, String term, String sum, BigInteger count) {}

  private final Rules rules;
  private final PegNames names;
  private final int disks;
  private final int from;
  private final int to;
  private final int spare;

  ThreePegLesson(Puzzle puzzle, PegNames names) {
    this.names = names;
    rules = puzzle.rules();
    disks = puzzle.disks();
    from = puzzle.start().pegOfLargest();
    to = puzzle.goal().pegOfLargest();
    spare = 6 - from - to;
  }

  /** Empty if the rules have no lesson, or if the recursion has another count. */
  Optional<String> forCount(BigInteger count) {
    return recurrence()
        .filter(recurrence -> recurrence.count.equals(count))
        .map(
            recurrence ->
                (disks == 1 ? oneDisk() : steps() + whyNoneIsShorter())
                    + recurrence.general
                    + "Here %s = %s%s.\n"
                        .formatted(
                            recurrence.term,
                            count.bitLength() < Long.SIZE ? recurrence.sum + " = " : "",
                            MessageText.number(count)));
  }

  private String oneDisk() {
    return rules.allows(from, to)
        ? "Disk 1 goes straight from %s to %s, and no solution is shorter than one move.\n"
            .formatted(peg(from), peg(to))
        : "Disk 1 may not go straight from %s to %s, so it must stop on %s.\n"
            .formatted(peg(from), peg(to), peg(spare));
  }

  private String steps() {
    String smaller = Words.disks(1, disks - 1);
    String largest = "disk " + disks;
    List<String> steps = new ArrayList<>();
    if (rules.allows(from, to)) {
      steps.add(
          step(smaller, from, spare)
              + " The target and the spare swap roles: %s is the spare.".formatted(peg(to)));
      steps.add(step(largest, from, to));
      steps.add(
          step(smaller, spare, to)
              + " The source and the spare swap roles: %s is the spare.".formatted(peg(from)));
    } else {
      steps.add(step(smaller, from, to));
      steps.add(step(largest, from, spare) + " It may not go straight to " + peg(to) + ".");
      steps.add(step(smaller, to, from) + " The source and the target swap roles.");
      steps.add(step(largest, spare, to));
      steps.add(step(smaller, from, to));
    }
    StringBuilder text =
        new StringBuilder(
            "To move %s from the source, %s, to the target, %s, with %s as the spare:\n"
                .formatted(Words.disks(1, disks), peg(from), peg(to), peg(spare)));
    for (int i = 0; i < steps.size(); i++) {
      text.append("  ").append(i + 1).append(". ").append(steps.get(i)).append('\n');
    }
    return text
        + (steps.size() == 3 ? "Steps 1 and 3" : "Steps 1, 3 and 5")
        + " are the same puzzle with one disk fewer, so they are solved in the same way.\n";
  }

  private String step(String movedDisks, int source, int target) {
    return "Move " + movedDisks + " from " + peg(source) + " to " + peg(target) + ".";
  }

  private String whyNoneIsShorter() {
    boolean isDirect = rules.allows(from, to);
    return """
        No solution is shorter. Disk %s must move%s, and all smaller disks must then be out of its way,
        in a tower on the remaining peg. So every solution shifts that tower before %s, and after it.
        """
        .formatted(disks, isDirect ? "" : " twice", isDirect ? "the move" : "each move");
  }

  private Optional<Recurrence> recurrence() {
    if (rules.isStandard()) {
      BigInteger smaller = ONE.shiftLeft(disks - 1).subtract(ONE);
      return Optional.of(
          new Recurrence(
              "A tower of n disks takes M(n) = 2·M(n-1) + 1 = 2^n - 1 moves, where M(0) = 0.\n",
              "M(" + disks + ")",
              "2·" + MessageText.number(smaller) + " + 1",
              smaller.shiftLeft(1).add(ONE)));
    }
    if (rules.equals(Rules.adjacent(3))) {
      return Optional.of(adjacent());
    }
    return rules.equals(Rules.cyclic(3)) ? Optional.of(cyclic()) : Optional.empty();
  }

  private Recurrence adjacent() {
    String endToEnd =
        "From one end to the other, n disks take M(n) = 3·M(n-1) + 2 = 3^n - 1 moves.\n";
    BigInteger far = THREE.pow(disks - 1).subtract(ONE);
    if (!rules.allows(from, to)) {
      return new Recurrence(
          endToEnd,
          "M(" + disks + ")",
          "3·" + MessageText.number(far) + " + 2",
          far.multiply(THREE).add(TWO));
    }
    BigInteger near = far.shiftRight(1);
    return new Recurrence(
        endToEnd
            + "Between an end and the middle, they take H(n) = M(n-1) + H(n-1) + 1 = (3^n - 1)/2.\n",
        "H(" + disks + ")",
        MessageText.number(far) + " + " + MessageText.number(near) + " + 1",
        far.add(near).add(ONE));
  }

  private Recurrence cyclic() {
    String general =
        """
        To the next peg, n disks take Q(n) = 2·R(n-1) + 1 moves.
        To the peg after that, they take R(n) = 2·R(n-1) + Q(n-1) + 2, where Q(0) = R(0) = 0.
        """;
    BigInteger near = ZERO; // Q(n)
    BigInteger far = ZERO; // R(n)
    for (int n = 1; n < disks; n++) {
      BigInteger twiceFar = far.shiftLeft(1);
      far = twiceFar.add(near).add(TWO);
      near = twiceFar.add(ONE);
    }
    String twiceFar = "2·" + MessageText.number(far);
    return rules.allows(from, to)
        ? new Recurrence(general, "Q(" + disks + ")", twiceFar + " + 1", far.shiftLeft(1).add(ONE))
        : new Recurrence(
            general,
            "R(" + disks + ")",
            twiceFar + " + " + MessageText.number(near) + " + 2",
            far.shiftLeft(1).add(near).add(TWO));
  }

  private String peg(int peg) {
    return "peg " + names.of(peg);
  }
}
