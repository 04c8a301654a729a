package hanoi.show.explain;

import hanoi.api.Puzzle;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the words that come before the tree when the start or the goal is not a tower: the {@link
 * Plan}, or else what the largest disk does.
 */
record Reasons(Puzzle puzzle, PegNames names) {
  private static final String RULE =
      """
      From the largest down: if disk d is where it must go, the smaller ones must go there too.
      If not, they must first go to the remaining peg, to clear its way.
      Then disk d makes its move and they follow it, which takes 2^(d-1) moves in all.
      """;

  private static final List<String> HEADER = List.of("disk", "is on", "must go to", "moves", "");

  /** A row says "follow in N moves" only if N has at most this many bits. */
  private static final int MAX_BITS_OF_FOLLOW_COUNT = 16;

  /** The text ends in an empty line. It is empty if there is nothing to say. */
  String of(Stretch whole, List<Plan.Step> plan) {
    if (!plan.isEmpty()) {
      List<List<String>> rows = new ArrayList<>(List.of(HEADER));
      plan.forEach(step -> rows.add(row(step, step.moves().toString())));
      rows.add(List.of("", "", "", whole.moves().toString(), "in all"));
      return introduction(plan) + Table.aligned(rows) + "\n";
    }
    return puzzle.goal().isTower() || whole.largest() == 0 ? "" : largestDisk(whole);
  }

  /** Writes the two ends of a long plan, with each count as a power of two. */
  String ofEnds(List<Plan.Step> ends, BigInteger total) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADER));
    for (Plan.Step step : ends) {
      if (rows.size() == 1 + ends.size() / 2) {
        rows.add(List.of("..."));
      }
      rows.add(row(step, step.moves().signum() == 0 ? "0" : "2^" + (step.disk() - 1)));
    }
    return introduction(ends)
        + Table.aligned(rows)
        + "\nThe rows of all "
        + puzzle.disks()
        + " disks add up to "
        + Words.moves(total)
        + ".\n";
  }

  private String introduction(List<Plan.Step> steps) {
    Plan.Step largest = steps.get(0);
    boolean followsRule =
        steps.stream()
            .allMatch(
                step ->
                    step.pegs().size() == 1
                        || step.moves().equals(BigInteger.ONE.shiftLeft(step.disk() - 1)));
    return "The tower goes on "
        + peg(largest.to())
        + (largest.on() == largest.to() ? ", where the largest disk already is.\n" : ".\n")
        + (followsRule && puzzle.rules().isStandard() ? RULE : "")
        + "\n";
  }

  private List<String> row(Plan.Step step, String moves) {
    return List.of("" + step.disk(), names.of(step.on()), names.of(step.to()), moves, why(step));
  }

  /**
   * The last column of a row: how the disk and the smaller ones move. Like the tree, it leaves out
   * the smaller disks that are out of the way already.
   */
  private String why(Plan.Step step) {
    if (step.moves().signum() == 0) {
      return "it stays";
    }
    String own = "it " + howItMoves(step.pegs());
    if (step.disk() == 1) {
      return own;
    }
    int thirdPeg = 6 - step.on() - step.pegs().get(1);
    String before =
        step.largestBefore() == 0
            ? ""
            : "after "
                + Words.disks(1, step.largestBefore())
                + (step.largestBefore() == 1 ? " goes to " : " go to ")
                + peg(thirdPeg)
                + ", ";
    BigInteger theirs = step.moves().subtract(BigInteger.valueOf(step.pegs().size() - 1));
    return before
        + own
        + "; "
        + Words.disks(1, step.disk() - 1)
        + (step.disk() == 2 ? " follows" : " follow")
        + (theirs.bitLength() > MAX_BITS_OF_FOLLOW_COUNT ? "" : " in " + Words.moves(theirs));
  }

  private String howItMoves(List<Integer> pegs) {
    return pegs.size() == 3
        ? "moves twice, via " + peg(pegs.get(1))
        : "moves" + (pegs.size() == 2 ? "" : " " + (pegs.size() - 1) + " times");
  }

  private String largestDisk(Stretch whole) {
    List<Integer> pegs = whole.pegsOfLargest();
    int from = pegs.get(0);
    int to = pegs.get(pegs.size() - 1);
    return "Disk "
        + whole.largest()
        + ", the largest that "
        + (from == to ? "moves" : "differs")
        + ", goes from "
        + peg(from)
        + " to "
        + peg(to)
        + ". It "
        + howItMoves(pegs)
        + (pegs.size() == 2 ? " once" : "")
        + ".\n\n";
  }

  private String peg(int peg) {
    return "peg " + names.of(peg);
  }
}
