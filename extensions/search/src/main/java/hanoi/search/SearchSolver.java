package hanoi.search;

import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/**
 * Finds a shortest path between any two positions, on any pegs and under any rules, by exact
 * search. Its limits count only the disks that must move. The search waits until moves or their
 * count are asked for, and gives the same moves on every run.
 */
public final class SearchSolver implements Solver {
  /** Each further disk takes about three times the time and the memory. */
  private static final int MAX_DISKS_ON_FOUR_PEGS = 22;

  /**
   * Other rules allow fewer moves. The paths get longer, but the search holds fewer positions at a
   * time.
   */
  private static final int MAX_DISKS_ON_FOUR_PEGS_UNDER_OTHER_RULES = 23;

  /** Limits on the positions, as powers of two. On three pegs the paths get too long to hold. */
  private static final int MAX_BITS_ON_THREE_PEGS = 28;

  private static final int MAX_BITS_ON_MORE_PEGS = 33;
  private static final int MAX_BITS_UNDER_OTHER_RULES = 24;

  /** A table this small is filled in milliseconds, and then serves every start. */
  private static final int MAX_TABLED_POSITIONS = 1 << 16;

  /**
   * Up to this many positions, the full search starts so quickly that trying {@link NearSearch}
   * first would only slow it down.
   */
  private static final int MAX_QUICK_POSITIONS = 1 << 22;

  private final TableCache tables = new TableCache();

  @Override
  public String name() {
    return "search";
  }

  @Override
  public String description() {
    return "searches exactly: 22 disks on 4 pegs under any rules, and fewer on any pegs";
  }

  @Override
  public boolean supports(Rules rules) {
    return true;
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    int disks = MovingPart.disksOf(puzzle);
    int pegs = puzzle.pegs();
    boolean isStandard = puzzle.rules().isStandard();
    if (pegs == 4) {
      int most = isStandard ? MAX_DISKS_ON_FOUR_PEGS : MAX_DISKS_ON_FOUR_PEGS_UNDER_OTHER_RULES;
      return disks <= most
          ? Optional.empty()
          : Optional.of(disks + " disks must move, and on 4 pegs it takes at most " + most);
    }
    int standardBits = pegs == 3 ? MAX_BITS_ON_THREE_PEGS : MAX_BITS_ON_MORE_PEGS;
    int bits = isStandard ? standardBits : MAX_BITS_UNDER_OTHER_RULES;
    String under = isStandard ? "" : " under such rules";
    return Math.pow(pegs, disks) <= 1L << bits
        ? Optional.empty()
        : Optional.of(
            "there are "
                + pegs
                + "^"
                + disks
                + " positions, and it searches at most 2^"
                + bits
                + under);
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    MovingPart part = new MovingPart(puzzle);
    Puzzle small = part.puzzle();
    double positions = Math.pow(small.pegs(), small.disks());
    boolean isTabled =
        (!small.rules().isStandard() && small.pegs() != 4) || positions <= MAX_TABLED_POSITIONS;
    PathFinder finder = isTabled ? tables.pathFinder(small) : new Bisection(small);
    return new SearchedSolution(
        puzzle.start(),
        part,
        positions > MAX_QUICK_POSITIONS ? new NearSearch(small, finder) : finder);
  }

  /** It is asked last, since every other solver is faster. */
  @Override
  public int priority(Purpose purpose) {
    return 3;
  }
}
