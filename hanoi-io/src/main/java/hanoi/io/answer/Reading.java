package hanoi.io.answer;

import hanoi.io.puzzle.PegNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an answer was read.
 *
 * @param notation that of its first move, if it has one
 * @param firstPeg the number that it was taken to give the first peg
 * @param pegNames what it calls the pegs
 * @param firstLine the line of its first move, or 0
 * @param lastLine the line of the last move that was read, or 0
 * @param notes what was assumed or passed over
 * @param warnings what looks like a mistake, but does not affect the verdict
 * @param flaw what ended the reading early
 */
public record Reading(
    @Nullable String notation,
    int firstPeg,
    PegNames pegNames,
    long firstLine,
    long lastLine,
    List<String> notes,
    List<String> warnings,
    @Nullable Flaw flaw) {}
