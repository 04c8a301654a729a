package hanoi.check.command;

import hanoi.check.Checker;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PuzzleOptions;
import org.jspecify.annotations.Nullable;

/** Applies a command's options, or a row's, to a checker. */
public final class CheckerOptions {
  private CheckerOptions() {}

  public static Checker apply(
      Checker plain, PuzzleOptions options, @Nullable MovePattern pattern, boolean isStrict) {
    Checker checker = isStrict ? plain.strict() : plain;
    if (options.firstPeg().isPresent()) {
      checker = checker.withFirstPeg(options.firstPeg().getAsInt());
    }
    if (options.names() != null) {
      checker = checker.withPegNames(options.names().names());
    }
    return pattern == null ? checker : checker.withPattern(pattern.text());
  }
}
