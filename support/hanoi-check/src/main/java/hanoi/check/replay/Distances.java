package hanoi.check.replay;

import static java.util.Comparator.comparing;

import com.google.common.base.Suppliers;
import hanoi.api.Catalogue;
import hanoi.api.Move;
import hanoi.api.Optimality;
import hanoi.api.PluginException;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.check.Verdict;
import hanoi.io.puzzle.PuzzleOptions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The least number of moves from a position to the puzzle's goal. It asks only the solvers that say
 * their counts are the least. It remembers the distance from the start, and the latest other one.
 * Thread-safe.
 *
 * <p>On more than three pegs a distance takes a search, which can last minutes. So the distance of
 * a large puzzle stays unknown, unless a solver has it at once or the verdict depends on it.
 */
public final class Distances {
  /** The largest puzzles that are searched for a figure on which no verdict depends. */
  private record SearchLimit(int disksOnFourPegs, int positions) {
    /**
     * Whether a puzzle is within this limit. The largest disks do not count if they are already in
     * place.
     */
    boolean covers(Puzzle puzzle) {
      if (puzzle.pegs() == 3 || puzzle.isSolvedBy(puzzle.start())) {
        return true;
      }
      int moving = puzzle.disks();
      while (puzzle.start().pegOf(moving) == puzzle.goal().pegOf(moving)) {
        moving--;
      }
      return puzzle.pegs() == 4
          ? moving <= disksOnFourPegs
          : Math.pow(puzzle.pegs(), moving) <= positions;
    }
  }

  /** The distance from the start is found once for each puzzle, and may take a few seconds. */
  private static final SearchLimit FROM_START = new SearchLimit(16, 1 << 28);

  /** Other distances are found several times for each answer. */
  private static final SearchLimit FROM_ELSEWHERE = new SearchLimit(14, 1 << 20);

  /** A solution, its count, and whether that is only presumed to be the least. */
  private record Least(Solution solution, BigInteger moves, boolean isPresumed) {
    static Least of(Solution solution) {
      return new Least(
          solution, solution.count().toBigInteger(), solution.optimality() == Optimality.PRESUMED);
    }
  }

  private final Puzzle puzzle;
  private final Catalogue catalogue;
  private final Supplier<Optional<Least>> shortest;
  private final Supplier<Optional<Least>> shortestAtAnyCost;
  private volatile @Nullable Least latest; // a report asks about its last position three times

  public Distances(Puzzle puzzle, Catalogue catalogue) {
    PuzzleOptions.checkPlayable(puzzle);
    this.puzzle = puzzle;
    this.catalogue = catalogue;
    shortest = Suppliers.memoize(() -> least(puzzle, Optimality.PRESUMED, FROM_START));
    shortestAtAnyCost =
        Suppliers.memoize(
            () ->
                shortest
                    .get()
                    .or(() -> catalogue.shortest(puzzle, Optimality.PRESUMED, Least::of)));
  }

  private Distances(Distances shared) {
    puzzle = shared.puzzle;
    catalogue = shared.catalogue;
    shortestAtAnyCost = shared.shortestAtAnyCost;
    shortest = shortestAtAnyCost;
  }

  /**
   * For an answer that reaches the goal. Its verdict depends on the shortest count, so no search is
   * too long.
   */
  public Distances atAnyCost() {
    return new Distances(this);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** The distance from the start, whether it is proven or presumed; or null if it is unknown. */
  public @Nullable BigInteger shortest() {
    return shortest.get().map(Least::moves).orElse(null);
  }

  /** The least number of moves if it is proven, or else 0. */
  public long provenLowerBound() {
    BigInteger least = isPresumed() ? null : shortest();
    return least == null ? 0 : least.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
  }

  public boolean isPresumed() {
    return shortest.get().filter(Least::isPresumed).isPresent();
  }

  /** The verdict on an answer whose moves are all legal. */
  public Verdict verdict(boolean reachGoal, long moves) {
    if (!reachGoal) {
      return Verdict.UNFINISHED;
    }
    shortestAtAnyCost.get().ifPresent(claim -> catalogue.checkNotBeaten(claim.solution, moves));
    BigInteger least = shortestAtAnyCost.get().map(Least::moves).orElse(null);
    return least != null && least.compareTo(BigInteger.valueOf(moves)) >= 0
        ? Verdict.OPTIMAL
        : Verdict.SOLVED;
  }

  /** The proven distance from a position, or null if it is unknown. */
  public @Nullable BigInteger from(Position position) {
    if (puzzle.isSolvedBy(position)) {
      return BigInteger.ZERO;
    }
    return provenFrom(position).map(Least::moves).orElse(null);
  }

  /** The first move of a shortest way from a position; null at the goal, or if none is known. */
  public @Nullable Move nextMove(Position position) {
    Optional<Least> way = puzzle.isSolvedBy(position) ? Optional.empty() : provenFrom(position);
    try {
      return way.map(least -> firstMove(least.solution)).orElse(null);
    } catch (PluginException e) {
      // Asked again through the catalogue, the plug-in is named and passed over.
      return catalogue
          .shortest(puzzle.startingFrom(position), Optimality.PROVEN, Distances::firstMove)
          .orElse(null);
    }
  }

  private static @Nullable Move firstMove(Solution solution) {
    List<Move> first = new ArrayList<>();
    solution.play(
        BigInteger.ZERO, BigInteger.ONE, (disk, from, to) -> first.add(new Move(disk, from, to)));
    return first.isEmpty() ? null : first.get(0);
  }

  private Optional<Least> provenFrom(Position position) {
    if (position.equals(puzzle.start()) && !isPresumed()) {
      return shortest.get();
    }
    Least known = latest;
    if (known == null || !known.solution.start().equals(position)) {
      Puzzle rest = puzzle.startingFrom(position);
      List<Optional<Least>> ways =
          rest.alternatives().stream()
              .map(each -> least(each, Optimality.PROVEN, FROM_ELSEWHERE))
              .toList();
      known =
          ways.contains(Optional.<Least>empty())
              ? null
              : ways.stream().flatMap(Optional::stream).min(comparing(Least::moves)).orElseThrow();
      latest = known;
    }
    return Optional.ofNullable(known);
  }

  private Optional<Least> least(Puzzle asked, Optimality claim, SearchLimit limit) {
    return catalogue
        .shortest(
            asked,
            claim,
            solution ->
                limit.covers(asked) || solution.isCountQuick()
                    ? Optional.of(Least.of(solution))
                    : Optional.<Least>empty())
        .flatMap(found -> found);
  }
}
