package hanoi.grade.generate;

import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.io.text.MessageText;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds puzzles whose shortest solution has an exact length, where there are too many puzzles to
 * try all. Any stretch of a shortest path is itself a shortest path. So this class solves puzzles
 * that are at least that long, and takes the two ends of a stretch of each solution.
 *
 * <p>To keep the searches short, only as many disks are loose (see {@link PuzzleSpace}) as the
 * length needs. A random puzzle is seldom among the longest, so every second try makes a small
 * change to a long puzzle instead.
 */
final class StretchFinder {
  /** After this many tries in a row that find no new puzzle, more disks become loose. */
  private static final int TRIES_BEFORE_LOOSENING = 40;

  /** The search gives up when failed tries have cost this much; see {@link #triesAllowed}. */
  private static final double MAX_COST_OF_FAILURES = 3e6;

  private static final int MAX_TRIES = 20_000;

  private final PuzzleSpace space;
  private final Function<Puzzle, Solution> solver;
  private final Random random;
  private final BigInteger distance;
  private int loose; // how many of the smallest disks may be out of place

  /** The latest puzzle that was long enough, or the longest so far if none has been. */
  private Puzzle longest;

  private BigInteger longestMoves = BigInteger.ZERO;

  StretchFinder(
      PuzzleSpace space, Function<Puzzle, Solution> solver, Random random, BigInteger distance) {
    this.space = space;
    this.solver = solver;
    this.random = random;
    this.distance = distance;
    longest = space.random(0);
  }

  Set<Puzzle> find(int count) {
    do {
      loosen();
    } while (longestMoves.compareTo(distance) < 0 && loose < space.disks());
    Set<Puzzle> found = new LinkedHashSet<>();
    for (int tries = 0, failures = 0; found.size() < count; tries++) {
      boolean varies = tries % 2 == 1 || failures > TRIES_BEFORE_LOOSENING;
      Optional<Puzzle> stretch =
          failures == 1
              ? stretchOf(longest)
              : stretchOf(varies ? space.varied(longest, loose) : space.random(loose));
      failures = stretch.isPresent() && found.add(stretch.get()) ? 0 : failures + 1;
      if (failures > TRIES_BEFORE_LOOSENING
          && loose < space.disks()
          && triesAllowed(loose + 1) > TRIES_BEFORE_LOOSENING) {
        loosen();
        failures = 0;
      } else if (failures > triesAllowed(loose) + (found.isEmpty() ? 0 : TRIES_BEFORE_LOOSENING)) {
        throw refusal(found.size(), count);
      }
    }
    return found;
  }

  /**
   * How many tries may fail in a row. On three pegs a try costs one unit for each disk. On more
   * pegs it takes a search, whose cost grows exponentially with the loose disks.
   */
  private double triesAllowed(int looseDisks) {
    double cost =
        space.disks() + (space.pegs() == 3 ? 0 : Math.pow(space.pegs(), looseDisks * 0.55));
    return Math.min(MAX_TRIES, MAX_COST_OF_FAILURES / cost);
  }

  /**
   * Makes more disks loose, and solves towers of them, because towers are among the longest
   * puzzles.
   */
  private void loosen() {
    loose = Math.min(space.disks(), loose + 1 + (space.pegs() == 3 ? loose / 4 : 0));
    List<Integer> pegs = List.of(1, 2, space.pegs());
    for (int from : pegs) {
      for (int to : space.fixed() != Fixed.NEITHER ? List.of(0) : pegs) {
        solve(space.towers(loose, from, to));
      }
    }
  }

  private Solution solve(Puzzle puzzle) {
    Solution solution = solver.apply(puzzle);
    BigInteger moves = solution.count().toBigInteger();
    if (moves.compareTo(longestMoves.min(distance)) >= 0) {
      longest = puzzle;
      longestMoves = moves;
    }
    return solution;
  }

  private Optional<Puzzle> stretchOf(Puzzle puzzle) {
    Solution solution = solve(puzzle);
    BigInteger spare = solution.count().toBigInteger().subtract(distance);
    if (spare.signum() < 0) {
      return Optional.empty();
    }
    BigInteger skip =
        switch (space.fixed()) {
          case START, BOTH -> BigInteger.ZERO;
          case GOAL -> spare;
          case NEITHER ->
              new BigInteger(spare.bitLength() + Integer.SIZE, random)
                  .mod(spare.add(BigInteger.ONE));
        };
    return Optional.of(
        space.renamed(
            Puzzle.between(
                solution.positionAfter(skip), solution.positionAfter(skip.add(distance)))));
  }

  private BadInputException refusal(int found, int count) {
    String moves = " " + MessageText.number(distance) + " moves";
    return new BadInputException(
        found == 0
            ? "found no puzzle of this size that takes"
                + moves
                + "; the longest found takes "
                + MessageText.number(longestMoves)
            : "found only "
                + found
                + " puzzles of this size that take"
                + moves
                + ", but --count is "
                + count);
  }
}
