package hanoi.grade.generate;

import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.io.text.MessageText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes distinct random puzzles. The same seed gives the same ones. */
final class Generator {
  /**
   * Up to this many possible puzzles, all are solved. An error can then say exactly how many have
   * the distance.
   */
  private static final int MAX_LISTED = 1 << 16;

  private final Puzzle template;
  private final PuzzleSpace space;
  private final Function<Puzzle, Solution> solver;
  private final Random random;

  /** A puzzle, and the length of a shortest solution. */
  record Generated(Puzzle puzzle, BigInteger shortest) {}

  /**
   * Takes a puzzle that gives the disks, pegs and rules, and also each end that is fixed.
   *
   * @param solver gives a shortest solution, or throws
   */
  Generator(Puzzle template, Fixed fixed, Function<Puzzle, Solution> solver, Random random) {
    this.template = template;
    this.random = random;
    this.solver = solver;
    space = new PuzzleSpace(template, fixed, random);
  }

  /**
   * Scrambles the seed, because java.util.Random starts with similar values for seeds such as 1 and
   * 2.
   */
  static Random random(long seed) {
    return new Random(new SplittableRandom(seed).nextLong());
  }

  /**
   * Makes puzzles, at the given distance if there is one. If both the start and the goal are fixed,
   * the only possible puzzle is repeated.
   */
  List<Generated> make(int count, @Nullable BigInteger distance) {
    if (space.fixed() == Fixed.BOTH) {
      BigInteger shortest = distance(template);
      if (distance != null && !distance.equals(shortest)) {
        throw new BadInputException(
            "--distance cannot be met: between this --from and --to, "
                + template.disks()
                + " disks take "
                + MessageText.number(shortest)
                + " moves");
      }
      return Collections.nCopies(count, new Generated(template, shortest));
    }
    Map<Puzzle, BigInteger> puzzles =
        distance == null ? atAnyDistance(count) : atDistance(count, distance);
    return puzzles.entrySet().stream()
        .map(each -> new Generated(each.getKey(), each.getValue()))
        .toList();
  }

  private BigInteger distance(Puzzle puzzle) {
    return solver.apply(puzzle).count().toBigInteger();
  }

  private Map<Puzzle, BigInteger> atAnyDistance(int count) {
    double unsolved = space.size() - space.size() / space.positions();
    if (count > unsolved) {
      throw new BadInputException(
          "there are only "
              + Math.round(unsolved)
              + " unsolved puzzles of this size, but --count is "
              + count);
    }
    Map<Puzzle, BigInteger> puzzles = new LinkedHashMap<>();
    while (puzzles.size() < count) {
      Puzzle puzzle = space.random(space.disks());
      if (!puzzle.start().equals(puzzle.goal())) {
        puzzles.computeIfAbsent(puzzle, this::distance);
      }
    }
    return puzzles;
  }

  private Map<Puzzle, BigInteger> atDistance(int count, BigInteger distance) {
    Collection<Puzzle> found =
        space.size() <= MAX_LISTED
            ? listed(count, distance)
            : new StretchFinder(space, solver, random, distance).find(count);
    Map<Puzzle, BigInteger> puzzles = new LinkedHashMap<>();
    found.forEach(puzzle -> puzzles.put(puzzle, distance));
    return puzzles;
  }

  private List<Puzzle> listed(int count, BigInteger wanted) {
    List<Puzzle> matches = new ArrayList<>();
    BigInteger farthest = BigInteger.ZERO;
    for (int index = 0; index < space.size(); index++) {
      Puzzle puzzle = space.get(index);
      BigInteger distance = distance(puzzle);
      farthest = farthest.max(distance);
      if (distance.equals(wanted)) {
        matches.add(puzzle);
      }
    }
    if (matches.size() < count) {
      String moves = " " + MessageText.number(wanted) + " moves";
      throw new BadInputException(
          matches.isEmpty()
              ? "no puzzle of this size takes" + moves + "; the longest takes " + farthest
              : "only "
                  + matches.size()
                  + " puzzles of this size take"
                  + moves
                  + ", but --count is "
                  + count);
    }
    Collections.shuffle(matches, random);
    return matches.subList(0, count);
  }
}
