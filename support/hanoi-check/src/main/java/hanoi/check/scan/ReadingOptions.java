package hanoi.check.scan;

import hanoi.check.printout.LearnedPattern;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.PuzzleOptions;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What is known about how answers are written.
 *
 * @param firstPeg the number of the first peg; if empty, each answer shows it
 * @param pegNames the names of the pegs, or none
 * @param pattern the line of a move, if the user gave it
 * @param isStrict whether every move that is written counts
 * @param learned wordings that a longer output of the same program has shown
 */
public record ReadingOptions(
    OptionalInt firstPeg,
    List<String> pegNames,
    @Nullable MovePattern pattern,
    boolean isStrict,
    List<LearnedPattern> learned) {
  public static final ReadingOptions NONE =
      new ReadingOptions(OptionalInt.empty(), List.of(), null, false, List.of());

  public static ReadingOptions of(
      PuzzleOptions options, @Nullable MovePattern pattern, boolean isStrict) {
    return new ReadingOptions(
        options.firstPeg(), options.pegNames().names(), pattern, isStrict, List.of());
  }

  public ReadingOptions withFirstPeg(OptionalInt number) {
    return new ReadingOptions(number, pegNames, pattern, isStrict, learned);
  }

  public ReadingOptions withPegNames(List<String> names) {
    return new ReadingOptions(firstPeg, names, pattern, isStrict, learned);
  }

  public ReadingOptions withPattern(MovePattern given) {
    return new ReadingOptions(firstPeg, pegNames, given, isStrict, learned);
  }

  public ReadingOptions strict() {
    return new ReadingOptions(firstPeg, pegNames, pattern, true, learned);
  }

  public ReadingOptions withLearned(List<LearnedPattern> wordings) {
    return new ReadingOptions(firstPeg, pegNames, pattern, isStrict, wordings);
  }

  /** Whether all moves belong to one attempt, whatever stands between them. */
  public boolean isOneSequence() {
    return isStrict || pattern != null;
  }

  /** What to call the pegs where the answer does not show it. */
  public PegNames names() {
    return pegNames.isEmpty() ? PegNames.from(firstPeg.orElse(1)) : PegNames.of(pegNames);
  }
}
