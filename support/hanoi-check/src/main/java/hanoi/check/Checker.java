package hanoi.check;

import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Move;
import hanoi.api.MoveSink;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.notation.WrittenMove;
import hanoi.check.objections.Objection;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Replay;
import hanoi.check.stream.AnswerSource;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.text.InputText;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Checks answers to one puzzle, as {@code hanoi check} does. It holds no algorithm: the shortest
 * counts come from those of the catalogue's solvers that say their counts are the least. Immutable
 * and thread-safe.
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
    return new Checker(new Distances(puzzle, catalogue), ReadingOptions.NONE);
  }

  /**
   * Says how answers number the pegs.
   *
   * @param number 0 or 1
   * @throws BadInputException for any other number
   */
  public Checker withFirstPeg(int number) {
    OptionalInt firstPeg = PuzzleOptions.parseFirstPeg("the first peg", Integer.toString(number));
    return new Checker(distances, options.withFirstPeg(firstPeg));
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
    return new Checker(distances, options.withPegNames(checked.names()));
  }

  /**
   * Says how answers write a move. The lines that hold the pattern are the moves.
   *
   * @param pattern as in <code>"{disk}: {from}-&gt;{to}"</code>; <code>{step}</code> is a move's
   *     number, and <code>{}</code> any one token
   * @throws BadInputException if it lacks the target, lacks both the source and the disk, or has an
   *     unknown slot
   */
  public Checker withPattern(String pattern) {
    MovePattern parsed = MovePattern.parse("the pattern", pattern);
    return new Checker(distances, options.withPattern(parsed));
  }

  /**
   * Makes every move that is written count, in order: there are no drafts or asides, and an answer
   * with a gap or an open list never passes.
   */
  public Checker strict() {
    return new Checker(distances, options.strict());
  }

  /** Says whom the reports advise; by default {@link Audience#CHECK}. */
  public Checker advising(Audience audience) {
    return new Checker(distances, options.advising(audience));
  }

  /**
   * Checks a text.
   *
   * @param answer anything; what cannot be read gets the verdict {@link Verdict#UNREADABLE}
   * @throws BadInputException if over 64 MiB of it are not moves
   */
  public Report check(String answer) {
    return read(answer, AnswerReader.Cut.NONE);
  }

  /**
   * Checks a model's reply that was cut off by a limit on its length. Its ending is {@link
   * Ending#CUT_OFF}. It may all be reasoning, so it passes only on moves that follow a thought or
   * fill a closed answer block.
   *
   * @param reply its text
   * @param followsThought whether the service gave a finished thought apart from that text
   */
  public Report checkCutOff(String reply, boolean followsThought) {
    return read(reply, followsThought ? AnswerReader.Cut.AFTER_THOUGHT : AnswerReader.Cut.ANYWHERE);
  }

  private Report read(String answer, AnswerReader.Cut cut) {
    try {
      return read(new StringReader(answer), null, cut);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Checks a stream of any length. The memory that it needs does not grow with the number of moves.
   *
   * @param answer UTF-8 or UTF-16; it is not closed
   * @throws IOException if reading fails
   * @throws BadInputException if over 64 MiB of it are not moves
   */
  public Report check(InputStream answer) throws IOException {
    return read(InputText.of(answer), null, AnswerReader.Cut.NONE);
  }

  /**
   * Checks a stream, and plays its legal moves into a sink. That is slower for a long answer.
   *
   * @throws IOException if reading fails
   */
  public Report check(InputStream answer, MoveSink legalMoves) throws IOException {
    return read(InputText.of(answer), legalMoves, AnswerReader.Cut.NONE);
  }

  /**
   * Checks a solution's moves, from the start of this checker's puzzle. The report names no lines.
   */
  @SuppressWarnings("StreamToIterable") // it is walked once
  public Report check(Solution solution) {
    return check(solution.moves()::iterator);
  }

  /**
   * Checks moves, whose pegs count from 1, as far as the first that is illegal. The report names no
   * lines.
   */
  public Report check(Iterable<Move> moves) {
    Replay replay = new Replay(distances, null);
    PegNames names = options.names();
    for (Iterator<Move> all = moves.iterator(); replay.fault() == null && all.hasNext(); ) {
      Move given = all.next();
      WrittenMove written =
          WrittenMove.named("", "" + given.disk(), names.of(given.from()), names.of(given.to()));
      int disk = Math.max(0, given.disk()); // -1 would mean any disk
      replay.play(new Move(disk, given.from(), given.to()), written, names);
    }
    return new Report(replay, distances, options);
  }

  private Report read(Reader answer, @Nullable MoveSink sink, AnswerReader.Cut cut)
      throws IOException {
    return new AnswerReader(new AnswerSource(answer), distances, options, sink, cut)
        .read(Objection.ALL);
  }
}
