package hanoi.check.notation;

import hanoi.check.Audience;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PegNames;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What the user says of how answers are written.
 *
 * @param firstPeg the number of the first peg; if empty, each answer shows it
 * @param pegNames the names of the pegs, or none
 * @param pattern the line of a move, if the user gave it
 * @param isStrict whether every move that is written counts
 * @param audience whom advice is for
 */
public record ReadingOptions(
    OptionalInt firstPeg,
    List<String> pegNames,
    @Nullable MovePattern pattern,
    boolean isStrict,
    Audience audience) {
  public static final ReadingOptions NONE =
      new ReadingOptions(OptionalInt.empty(), List.of(), null, false, Audience.CHECK);

  public ReadingOptions withFirstPeg(OptionalInt number) {
    return new ReadingOptions(number, pegNames, pattern, isStrict, audience);
  }

  public ReadingOptions withPegNames(List<String> names) {
    return new ReadingOptions(firstPeg, names, pattern, isStrict, audience);
  }

  public ReadingOptions withPattern(MovePattern given) {
    return new ReadingOptions(firstPeg, pegNames, given, isStrict, audience);
  }

  public ReadingOptions strict() {
    return new ReadingOptions(firstPeg, pegNames, pattern, true, audience);
  }

  public ReadingOptions advising(Audience other) {
    return new ReadingOptions(firstPeg, pegNames, pattern, isStrict, other);
  }

  /** What to call the pegs where the answer does not show it. */
  public PegNames names() {
    return pegNames.isEmpty() ? PegNames.from(firstPeg.orElse(1)) : PegNames.of(pegNames);
  }
}
