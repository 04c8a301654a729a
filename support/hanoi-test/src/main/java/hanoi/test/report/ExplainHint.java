package hanoi.test.report;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.io.text.MessageText;
import java.util.Optional;

/** Writes the {@code hanoi explain} command line for the puzzle that a program failed on. */
final class ExplainHint {
  /** The most disks that {@code hanoi explain} takes. */
  private static final int MAX_DISKS = 64;

  private ExplainHint() {}

  /** Empty if {@code explain} does not take the puzzle. */
  static Optional<String> commandFor(Puzzle puzzle) {
    if (puzzle.disks() == 0 || puzzle.disks() > MAX_DISKS) {
      return Optional.empty();
    }
    StringBuilder command = new StringBuilder("hanoi explain");
    Position start = puzzle.start();
    if (start.isTower()) {
      command.append(' ').append(puzzle.disks());
      command.append(puzzle.pegs() == 3 ? "" : " --pegs=" + puzzle.pegs());
    }
    if (!start.isTower() || start.pegOfLargest() != 1) {
      command.append(" --from=").append(optionValue(start));
    }
    if (!puzzle.isTowerToTower()
        || start.pegOfLargest() != 1
        || puzzle.goal().pegOfLargest() != puzzle.pegs()) {
      command.append(" --to=").append(optionValue(puzzle.goal()));
    }
    if (!puzzle.rules().isStandard()) {
      String rules = puzzle.rules().toString();
      command
          .append(" --rules=")
          .append(rules.matches("\\w+") ? rules : MessageText.forShell(rules));
    }
    return Optional.of(command.toString());
  }

  private static String optionValue(Position position) {
    return position.isTower() ? Integer.toString(position.pegOfLargest()) : position.toSlashes();
  }
}
