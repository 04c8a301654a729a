package hanoi.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.check.answer.ReadingOptions;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Replay;
import hanoi.check.report.Findings;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.PuzzleOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;

/**
 * Checks answers to one puzzle, as {@code hanoi check} does. It holds no algorithm: distances come
 * from the catalogue's solvers that vouch for their counts. Immutable and thread-safe.
 */
public final class Checker {
  private final Distances distances;
  private final ReadingOptions options;

  private Checker(Distances distances, ReadingOptions options) {
    this.distances = distances;
    this.options = options;
  }

  /**
   * Makes a checker that works out how each answer is written.
   *
   * @param puzzle the puzzle, with its rules
   * @param catalogue where the solvers are; without one for this puzzle, no answer is optimal
   * @throws BadInputException if the puzzle has more than {@link Position#MAX_DISKS} disks
   */
  public static Checker of(Puzzle puzzle, Catalogue catalogue) {
    return new Checker(
        new Distances(puzzle, asked -> catalogue.solversFor(asked, Purpose.COUNT)),
        ReadingOptions.NONE);
  }

  /**
   * Says how answers number the pegs.
   *
   * @param number 0 or 1
   * @throws BadInputException for any other number
   */
  public Checker withFirstPeg(int number) {
    OptionalInt firstPeg = PuzzleOptions.parseFirstPeg("the first peg", Integer.toString(number));
    return new Checker(
        distances, new ReadingOptions(firstPeg, options.pegNames(), options.pattern()));
  }

  /**
   * Says what answers call the pegs.
   *
   * @param names one for each peg, from the first
   * @throws BadInputException if there are too few or too many, or one is repeated or unusable
   */
  public Checker withPegNames(List<String> names) {
    PegNames checked = PegNames.checked("the pegs' names", names);
    checked.checkCount("the pegs' names", distances.puzzle().pegs());
    return new Checker(
        distances, new ReadingOptions(options.firstPeg(), checked.names(), options.pattern()));
  }

  /**
   * Says how answers write a move. The lines that hold the pattern are the moves.
   *
   * @param pattern as in <code>"{disk}: {from}-&gt;{to}"</code>; <code>{step}</code> is a move's
   *     number, and <code>{}</code> any one token
   * @throws BadInputException if it lacks a peg's slot, or has an unknown one
   */
  public Checker withPattern(String pattern) {
    MovePattern parsed = MovePattern.parse("the pattern", pattern);
    return new Checker(
        distances, new ReadingOptions(options.firstPeg(), options.pegNames(), parsed));
  }

  /**
   * Checks a text.
   *
   * @param answer anything; what cannot be read gets the verdict {@link Verdict#UNREADABLE}
   * @throws BadInputException if over 64 MiB of it are not moves
   */
  public Report check(String answer) {
    try {
      return check(new ByteArrayInputStream(answer.getBytes(UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Checks a stream of any length, in flat memory.
   *
   * @param answer UTF-8 or UTF-16; it is not closed
   * @throws IOException if reading fails
   * @throws BadInputException if over 64 MiB of it are not moves
   */
  public Report check(InputStream answer) throws IOException {
    return new Report(Findings.of(answer, distances, options, Replay.Keeping.NOTHING));
  }
}
