package hanoi.check.replay;

import hanoi.check.Ending;
import hanoi.check.scan.ReadingOptions;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PegNames;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an answer was read.
 *
 * @param replay its moves, as far as they are legal
 * @param form how it writes them
 * @param firstLine the line of its first move, or 0
 * @param lastLine the line of the last move that was read, or 0
 * @param ending how it ends, unless a fault came first
 * @param fault the illegal move or unreadable text that follows the legal moves
 * @param notes what was assumed or left out
 * @param warnings what looks like a mistake, but does not affect the verdict
 */
public record Reading(
    Replay replay,
    Form form,
    long firstLine,
    long lastLine,
    @Nullable Ending ending,
    @Nullable Fault fault,
    List<String> notes,
    List<String> warnings) {
  /**
   * How an answer writes its moves.
   *
   * @param notation that of its first move, if it has one
   * @param pattern the pattern that it was read by, given or learned
   * @param pegNames what it calls the pegs
   * @param options those that read another output of the same program in the same way
   */
  public record Form(
      @Nullable String notation,
      @Nullable String pattern,
      PegNames pegNames,
      ReadingOptions options) {
    /** The number that the answer was taken to give the first peg. */
    public int firstPeg() {
      return options.firstPeg().orElse(1);
    }
  }

  /** A reading with no lines: of no text, of a text with a fault, or of the library's own moves. */
  public static Reading withoutLines(Replay replay, ReadingOptions options, @Nullable Fault fault) {
    MovePattern pattern = options.pattern();
    Form form = new Form(null, pattern == null ? null : pattern.text(), options.names(), options);
    Ending ending = replay.legalMoves() == 0 ? Ending.EMPTY : Ending.COMPLETE;
    return new Reading(
        replay, form, 0, 0, fault == null ? ending : null, fault, List.of(), List.of());
  }

  public boolean isSolved() {
    return fault == null && replay.isSolved();
  }

  public Reading withNotes(List<String> more) {
    return new Reading(
        replay,
        form,
        firstLine,
        lastLine,
        ending,
        fault,
        Stream.concat(notes.stream(), more.stream()).toList(),
        warnings);
  }

  public Reading withFault(Fault found) {
    return new Reading(replay, form, firstLine, lastLine, null, found, notes, warnings);
  }
}
