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
 * Finds puzzles at an exact distance. Any stretch of a shortest path is one too, so it solves
 * puzzles that are at least that long, and cuts a stretch out of each. To keep searches short, only
 * as many disks are loose as the distance needs. Random puzzles are seldom near the longest, so
 * every other try varies a long one instead.
 */
final class StretchFinder {
  /** After so many tries in a row that give nothing new, more disks are let loose. */
  private static final int TRIES_PER_SIZE = 40;

  /** With all disks loose, it gives up after tries that cost about this much in all. */
  private static final double PATIENCE = 3e6;

  private static final int MAX_TRIES = 20_000;

  private final PuzzleSpace space;
  private final Function<Puzzle, Solution> solver;
  private final Random random;
  private final BigInteger distance;
  private int loose; // how many of the smallest disks may be out of place
  private Puzzle longest; // as long as the distance if any has been, and otherwise the longest yet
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
      boolean varies = tries % 2 == 1 || failures > TRIES_PER_SIZE;
      Optional<Puzzle> stretch =
          failures == 1
              ? stretchOf(longest)
              : stretchOf(varies ? space.varied(longest, loose) : space.random(loose));
      failures = stretch.isPresent() && found.add(stretch.get()) ? 0 : failures + 1;
      if (failures > TRIES_PER_SIZE
          && loose < space.disks()
          && triesAllowed(loose + 1) > TRIES_PER_SIZE) {
        loosen();
        failures = 0;
      } else if (failures > triesAllowed(loose) + (found.isEmpty() ? 0 : TRIES_PER_SIZE)) {
        throw refusal(found.size(), count);
      }
    }
    return found;
  }

  /** On three pegs a try costs as much as its disks. On more, it grows as a search does. */
  private double triesAllowed(int disks) {
    double cost = space.disks() + (space.pegs() == 3 ? 0 : Math.pow(space.pegs(), disks * 0.55));
    return Math.min(MAX_TRIES, PATIENCE / cost);
  }

  /** Lets more disks loose, and tries towers of them, which are among the longest puzzles. */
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
