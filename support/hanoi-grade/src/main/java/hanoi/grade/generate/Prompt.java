package hanoi.grade.generate;

import static java.util.stream.Collectors.joining;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.MessageText;
import java.util.stream.IntStream;

/**
 * Words a puzzle, its rules and the form of an answer for a language model. The prompt does not
 * reveal the number of moves.
 */
final class Prompt {
  private Prompt() {}

  static String of(Puzzle puzzle, PegNames names) {
    return "Solve this Tower of Hanoi puzzle. It has "
        + puzzle.pegs()
        + " pegs and "
        + MessageText.counted(puzzle.disks(), "disk")
        + ". The disks are numbered by size, and disk 1 is the smallest.\n\n"
        + "At the start, from the bottom up:\n"
        + stacks(puzzle.start(), names)
        + "\nThe goal, from the bottom up:\n"
        + stacks(puzzle.goal(), names)
        + "\nThe rules:\n"
        + "- A move takes the top disk of one peg and puts it on top of another peg.\n"
        + "- A disk may never lie on a smaller disk.\n"
        + allowedMoves(puzzle.rules(), names)
        + "\nReach the goal in as few moves as you can. Give every move, in order and leaving none out,"
        + " between <answer> and </answer>. Write each on a line of its own, in this form:\n"
        + "Move disk D from peg P to peg Q\n";
  }

  private static String stacks(Position position, PegNames names) {
    StringBuilder text = new StringBuilder();
    for (int peg = 1; peg <= position.pegs(); peg++) {
      String disks =
          IntStream.of(position.disksOn(peg)).mapToObj(Integer::toString).collect(joining(", "));
      text.append(
          "- Peg " + names.of(peg) + (disks.isEmpty() ? " is empty" : " holds " + disks) + ".\n");
    }
    return text.toString();
  }

  private static String allowedMoves(Rules rules, PegNames names) {
    if (rules.isStandard()) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    for (int peg = 1; peg <= rules.pegs(); peg++) {
      int from = peg;
      String targets =
          IntStream.rangeClosed(1, rules.pegs())
              .filter(to -> rules.allows(from, to))
              .mapToObj(to -> "peg " + names.of(to))
              .collect(joining(" or "));
      text.append("- From peg " + names.of(from) + ", a disk may go only to " + targets + ".\n");
    }
    return text.toString();
  }
}
