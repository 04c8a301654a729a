package hanoi.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Judge} works with on one input: numbers in, solvers, formats, and bytes out. A
 * failed write is thrown as {@link UncheckedIOException}. Not thread-safe.
 */
public final class JudgeRequest {
  private final NumberReader numbers;
  private final OutputStream out;
  private final Catalogue catalogue;
  private final @Nullable BiFunction<Puzzle, Purpose, Solution> solving;

  private JudgeRequest(
      NumberReader numbers,
      OutputStream out,
      Catalogue catalogue,
      @Nullable BiFunction<Puzzle, Purpose, Solution> solving) {
    this.numbers = Objects.requireNonNull(numbers, "numbers");
    this.out = Objects.requireNonNull(out, "out");
    this.catalogue = Objects.requireNonNull(catalogue, "catalogue");
    this.solving = solving;
  }

  /**
   * Asks for an answer, from the first solver that accepts each puzzle.
   *
   * @param out where to write; the caller flushes and closes it
   * @param catalogue where the solvers and formats are
   */
  public static JudgeRequest of(NumberReader numbers, OutputStream out, Catalogue catalogue) {
    return new JudgeRequest(numbers, out, catalogue, null);
  }

  /**
   * Changes who solves, as {@code --solver} does.
   *
   * @param solving answers {@link #solve}
   */
  public JudgeRequest solvingWith(BiFunction<Puzzle, Purpose, Solution> solving) {
    return new JudgeRequest(numbers, out, catalogue, Objects.requireNonNull(solving, "solving"));
  }

  JudgeRequest writingTo(OutputStream other) {
    return new JudgeRequest(numbers, other, catalogue, solving);
  }

  /** {@return the input} */
  public NumberReader numbers() {
    return numbers;
  }

  /**
   * Has a puzzle solved.
   *
   * @throws SelectionException if no solver accepts the puzzle
   */
  public Solution solve(Puzzle puzzle, Purpose purpose) {
    return solving == null
        ? catalogue.solverFor(puzzle, purpose).get().solve(puzzle)
        : solving.apply(puzzle, purpose);
  }

  /**
   * Opens a move format on the output. Call its {@link MoveSink#finish()} after the last move.
   *
   * @param format the format's name, such as "pairs"
   * @param puzzle the puzzle whose moves it will get
   * @throws SelectionException if there is no such format
   */
  public MoveSink open(String format, Puzzle puzzle) {
    return catalogue.format(format).get().open(SinkRequest.of(puzzle, out));
  }

  /**
   * Writes text, in UTF-8.
   *
   * @param text is written as it is
   */
  public void print(String text) {
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Writes a value, and then {@code \n}.
   *
   * @param value a {@link Count} of any size, or anything else by its {@code toString}
   */
  public void println(Object value) {
    if (!(value instanceof Count count)) {
      print(value + "\n");
      return;
    }
    try {
      count.writeDecimal(out);
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
