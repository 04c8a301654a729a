package hanoi.test.report;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/** Writes the {@code hanoi explain} command line for the puzzle that a program failed on. */
final class ExplainHint {
  /** Up to this many disks, {@code hanoi explain} takes a puzzle of any kind. */
  private static final int MAX_DISKS_OF_ANY_KIND = 64;

  private ExplainHint() {}

  /** Empty if {@code explain} does not take the puzzle. */
  static Optional<String> commandFor(Puzzle puzzle) throws IOException {
    boolean isLarge = puzzle.disks() > MAX_DISKS_OF_ANY_KIND;
    if (puzzle.disks() == 0 || (isLarge && !isExplainedAtAnySize(puzzle))) {
      return Optional.empty();
    }
    StringBuilder command = new StringBuilder("hanoi explain");
    Position start = puzzle.start();
    if (start.isTower()) {
      command.append(' ').append(puzzle.disks());
      command.append(puzzle.pegs() == 3 ? "" : " --pegs=" + puzzle.pegs());
    }
    if (!start.isTower() || start.pegOfLargest() != 1) {
      String value = optionValue(start);
      command.append(" --from=").append(isLarge && !start.isTower() ? inFile(value) : value);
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

  private static boolean isExplainedAtAnySize(Puzzle puzzle) {
    Rules rules = puzzle.rules();
    if (puzzle.disks() > Position.MAX_DISKS || !puzzle.goal().isTower()) {
      return false;
    }
    return puzzle.start().isTower()
        ? rules.isStandard() || rules.equals(Rules.adjacent(3)) || rules.equals(Rules.cyclic(3))
        : rules.isStandard() && puzzle.pegs() == 3;
  }

  /** Saves a value that is too long for a command line, and returns the word that reads it. */
  private static String inFile(String value) throws IOException {
    String word = "@" + Files.writeString(Files.createTempFile("hanoi-", ".position"), value);
    return word.matches("[\\w@/.-]+") ? word : MessageText.forShell(word);
  }

  private static String optionValue(Position position) {
    return position.isTower() ? Integer.toString(position.pegOfLargest()) : position.toSlashes();
  }
}
