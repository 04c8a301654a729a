package hanoi.io.judge;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.api.Count;
import hanoi.api.MoveSink;
import hanoi.api.MoveSinkProvider;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.SinkRequest;
import hanoi.api.Solution;
import hanoi.io.format.TextFormat;
import hanoi.io.puzzle.PegNames;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;

/** Prints the pieces of which the judges' answers are made. */
public final class Printer {
  /** BOJ 1914 lists the moves of up to 20 disks. */
  private static final int MAX_LISTED_DISKS = 20;

  private static final BigInteger MODULUS_2270 = BigInteger.valueOf(1_000_000);

  private final Solving solving;
  private final OutputStream out;
  private final int firstPeg;

  public Printer(Solving solving, OutputStream out, int firstPeg) {
    this.solving = solving;
    this.out = out;
    this.firstPeg = firstPeg;
  }

  /** The count, then the moves if there are fewer than 2^20. For a tower that is BOJ 1914. */
  public void countAndFewMoves(Puzzle puzzle) throws IOException {
    Solution solution =
        solve(puzzle, puzzle.disks() > MAX_LISTED_DISKS ? Purpose.COUNT : Purpose.MOVES);
    Count count = solution.count();
    count(count);
    long moves = count.toLong().orElse(Long.MAX_VALUE);
    if (moves > 0 && moves < 1 << MAX_LISTED_DISKS) {
      moves(puzzle, solution, new TextFormat.Pairs());
    }
  }

  /** The peg of the nearest tower, then the count mod 1,000,000. That is BOJ 2270. */
  public void nearestTower(Position start) throws IOException {
    Puzzle puzzle = Puzzle.gather(start);
    Count count = solve(puzzle, Purpose.COUNT).count();
    text(PegNames.from(firstPeg).of(puzzle.goal().pegOfLargest()) + "\n");
    count(Count.of(count.mod(MODULUS_2270)));
  }

  /** A count on a line of its own. */
  public void count(Count count) throws IOException {
    count.writeDecimal(out);
    out.write('\n');
  }

  Solution solve(Puzzle puzzle, Purpose purpose) {
    return solving.solve(puzzle, purpose);
  }

  void moves(Puzzle puzzle, Solution solution, MoveSinkProvider format) {
    MoveSink sink = format.open(SinkRequest.of(puzzle, out).withFirstPeg(firstPeg));
    solution.play(sink);
    sink.finish();
  }

  /** Unchecked, so that a sink can call it. */
  void text(String text) {
    try {
      out.write(text.getBytes(US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
