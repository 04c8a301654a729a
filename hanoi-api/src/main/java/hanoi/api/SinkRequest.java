package hanoi.api;

import java.io.OutputStream;
import java.util.Objects;

/** What a {@link MoveSinkProvider} is told about one run. Later releases may tell it more. */
public final class SinkRequest {
  private final Puzzle puzzle;
  private final OutputStream out;
  private final int firstPeg;

  private SinkRequest(Puzzle puzzle, OutputStream out, int firstPeg) {
    Range.check("the first peg's number", firstPeg, 0, 1);
    this.puzzle = Objects.requireNonNull(puzzle, "puzzle");
    this.out = Objects.requireNonNull(out, "out");
    this.firstPeg = firstPeg;
  }

  /**
   * Asks for moves with the pegs numbered from 1.
   *
   * @param puzzle the puzzle that is being solved
   * @param out where to write; the caller flushes and closes it
   * @return the request
   */
  public static SinkRequest of(Puzzle puzzle, OutputStream out) {
    return new SinkRequest(puzzle, out, 1);
  }

  /**
   * Changes how pegs are numbered in the output.
   *
   * @param number 0 or 1
   * @return a new request
   * @throws IllegalArgumentException for any other number
   */
  public SinkRequest withFirstPeg(int number) {
    return new SinkRequest(puzzle, out, number);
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
}
