package hanoi.check.forms;

import static java.util.Comparator.comparing;

import com.google.common.collect.Iterables;
import hanoi.api.Move;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.Notation;
import hanoi.check.notation.Passage;
import hanoi.check.notation.PegNaming;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A passage that could be the answer, replayed from the puzzle's start.
 *
 * @param notation reads a further line as this passage's lines were read
 * @param moves all its moves; in the legal ones, a disk or a source that was left out is filled in
 * @param legalMoves how many of its entries come before the first illegal one
 * @param solves whether all its entries are legal, and end on the goal
 * @param replaced the numbered steps that a later step with the same number has replaced
 */
public record Candidate(
    Passage passage,
    Origin origin,
    Notation notation,
    PegNaming naming,
    List<Move> moves,
    int legalMoves,
    boolean solves,
    List<Entry> replaced) {

  /** The form that found a candidate. Repeated lines have a known, a given or a guessed wording. */
  public enum Origin {
    LIST,
    POSITIONS,
    STEPS,
    KNOWN_WORDING,
    GIVEN_WORDING,
    GUESSED_WORDING
  }

  /**
   * Of two ways to read the same lines, the better solves the puzzle, or else stays legal longer.
   */
  public static final Comparator<Candidate> BY_PROGRESS =
      comparing(Candidate::solves).thenComparingInt(Candidate::legalMoves);

  public List<Entry> entries() {
    return passage.entries();
  }

  public boolean isLegal() {
    return legalMoves == entries().size();
  }

  /** Whether its moves stand on lines of their own, among which other text may come. */
  public boolean isInLines() {
    return origin != Origin.LIST && origin != Origin.POSITIONS;
  }

  public boolean isGuessed() {
    return origin == Origin.GUESSED_WORDING;
  }

  /** Its first illegal move, or else its last move. It must have a move. */
  public Entry lastReplayed() {
    return entries().get(Math.min(legalMoves, entries().size() - 1));
  }

  Candidate withReplaced(List<Entry> steps) {
    return new Candidate(passage, origin, notation, naming, moves, legalMoves, solves, steps);
  }

  /**
   * For the head of a long answer: a copy with the ending and {@code solves} of the whole answer.
   * Its {@code moves} and {@code legalMoves} still cover only the head.
   */
  public Candidate withEnding(Passage.End how, @Nullable Line stop, boolean reachesGoal) {
    return new Candidate(
        passage.ending(how, stop),
        origin,
        notation,
        naming,
        moves,
        legalMoves,
        reachesGoal,
        replaced);
  }

  /** The indexes of the lines from which some candidates' moves were read. */
  public static BitSet linesOf(List<Candidate> candidates) {
    BitSet lines = new BitSet();
    for (Candidate each : candidates) {
      int start = each.passage.start().index(); // the entries of a list all belong to this line
      for (Entry entry : Iterables.concat(each.passage.written(), each.replaced)) {
        lines.set(Math.max(start, entry.line().index()));
      }
    }
    return lines;
  }
}
