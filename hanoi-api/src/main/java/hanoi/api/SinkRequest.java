package hanoi.api;

import hanoi.internal.Range;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@link MoveSinkProvider} is told about one run. Later releases may tell it more. */
public final class SinkRequest {
  private final Puzzle puzzle;
  private final OutputStream out;
  private final int firstPeg;
  private final List<String> pegNames; // empty if the pegs are numbered
  private final BigInteger skip;
  private final @Nullable Solution skipped;

  private SinkRequest(
      Puzzle puzzle,
      OutputStream out,
      int firstPeg,
      List<String> pegNames,
      BigInteger skip,
      @Nullable Solution skipped) {
    Range.check("the first peg's number", firstPeg, 0, 1);
    Range.checkNotNegative("skip", skip);
    this.puzzle = Objects.requireNonNull(puzzle, "puzzle");
    this.out = Objects.requireNonNull(out, "out");
    this.firstPeg = firstPeg;
    this.pegNames = pegNames;
    this.skip = skip;
    this.skipped = skipped;
  }

  /**
   * Asks for moves with the pegs numbered from 1.
   *
   * @param puzzle the puzzle that is being solved
   * @param out where to write; the caller flushes and closes it
   */
  public static SinkRequest of(Puzzle puzzle, OutputStream out) {
    return new SinkRequest(puzzle, out, 1, List.of(), BigInteger.ZERO, null);
  }

  /**
   * Changes how pegs are numbered in the output.
   *
   * @param number 0 or 1
   * @throws IllegalArgumentException for any other number
   */
  public SinkRequest withFirstPeg(int number) {
    return new SinkRequest(puzzle, out, number, pegNames, skip, skipped);
  }

  /**
   * Gives the pegs names in the output.
   *
   * @param names one for each peg, from the first
   * @throws IllegalArgumentException if there are too few or too many
   */
  public SinkRequest withPegNames(List<String> names) {
    Range.check("the number of names", names.size(), puzzle.pegs(), puzzle.pegs());
    return new SinkRequest(puzzle, out, firstPeg, List.copyOf(names), skip, skipped);
  }

  /**
   * Says that the run leaves out the first moves of a solution.
   *
   * @param solution the solution, which is asked for a position only if the format needs one
   * @param moves how many are left out
   * @throws IllegalArgumentException if {@code moves} is negative
   */
  public SinkRequest skipping(Solution solution, BigInteger moves) {
    Objects.requireNonNull(solution, "solution");
    return new SinkRequest(puzzle, out, firstPeg, pegNames, moves, solution);
  }

  /** {@return the puzzle; the run may cover only a stretch of its solution} */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** {@return where to write} */
  public OutputStream out() {
    return out;
  }

  /** {@return the number to write for the first peg; the sink is still given pegs from 1} */
  public int firstPeg() {
    return firstPeg;
  }

  /**
   * {@return what to write for a peg: its name, or else its number}
   *
   * @param peg as the sink is given it, from 1
   */
  public String pegName(int peg) {
    return hasPegNames() ? pegNames.get(peg - 1) : Integer.toString(peg - 1 + firstPeg);
  }

  /** {@return whether the pegs have names, which a format may have to quote} */
  public boolean hasPegNames() {
    return !pegNames.isEmpty();
  }

  /** {@return how many moves come before the first of this run} */
  public BigInteger skip() {
    return skip;
  }

  /** {@return the position before the first move of this run, which may take a jump to work out} */
  public Position start() {
    return skipped == null || skip.signum() == 0 ? puzzle.start() : skipped.positionAfter(skip);
  }
}
