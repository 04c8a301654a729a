package hanoi.show;

import hanoi.api.Catalogue;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;

/**
 * The best next move in every position of a small puzzle, as the solvers give it. The page carries
 * this table, so its hints hold for any pegs and rules, and it needs no algorithm of its own.
 *
 * <p>The table has two characters for each position: '0' plus the peg to leave, and '0' plus the
 * peg to go to. So "13" is a move from peg 1 to peg 3, and "00" marks a goal. To find a position's
 * index, write the peg of each disk less one as a digit, from the largest disk down. Read that
 * number in the base of the number of pegs.
 *
 * @param table the moves in the order of their positions' indexes, or "" if there are no hints
 * @param whyNone what the page says when it is asked for a hint and has none
 */
public record Hints(String table, String whyNone) {
  /** A table with this many positions adds 128 KiB to a page. */
  private static final int MAX_POSITIONS = 1 << 16;

  /** The length of a shortest solution, and the pegs of its first move. */
  private record Hint(BigInteger distance, String firstMove) {
    static Hint of(Solution solution) {
      return new Hint(solution.count().toBigInteger(), Hints.firstMove(solution));
    }
  }

  /** Makes the table. Hints come only from solvers that prove their solutions to be shortest. */
  public static Hints of(Puzzle puzzle, Catalogue catalogue) {
    double positions = Math.pow(puzzle.pegs(), puzzle.disks());
    if (positions > MAX_POSITIONS) {
      return new Hints("", "No hints: this puzzle has more positions than a page can hold.");
    }
    StringBuilder table = new StringBuilder();
    for (int index = 0; index < positions; index++) {
      Puzzle rest = puzzle.startingFrom(position(index, puzzle));
      Optional<String> hint =
          rest.start().equals(rest.goal())
              ? Optional.of("00")
              : rest.alternatives().stream()
                  .flatMap(each -> catalogue.shortest(each, Optimality.PROVEN, Hint::of).stream())
                  .min(Comparator.comparing(Hint::distance))
                  .map(Hint::firstMove);
      if (hint.isEmpty()) {
        return new Hints(
            "", "No hints: no installed solver proves the shortest way for this puzzle.");
      }
      table.append(hint.get());
    }
    return new Hints(table.toString(), "");
  }

  private static String firstMove(Solution solution) {
    StringBuilder hint = new StringBuilder();
    solution.play(
        BigInteger.ZERO,
        BigInteger.ONE,
        (disk, from, to) -> hint.append((char) ('0' + from)).append((char) ('0' + to)));
    return hint.toString();
  }

  private static Position position(int index, Puzzle puzzle) {
    Position.Builder position = Position.builder(puzzle.disks(), puzzle.pegs());
    for (int disk = puzzle.disks(); disk > 0; disk--) {
      position.put(disk, 1 + index / (int) Math.pow(puzzle.pegs(), disk - 1.0) % puzzle.pegs());
    }
    return position.build();
  }
}
