package hanoi.search;

import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shortest path between any two positions, on any number of pegs, by breadth-first search
 * from the goal. There are pegs^disks positions; it takes time in proportion to them, and four bits
 * for each. The search waits until moves or their count are asked for.
 */
public final class SearchSolver implements Solver {
  /** That is 128 MiB, and 14 disks on 4 pegs. */
  private static final int MAX_POSITIONS = 1 << 28;

  /** Checking an answer asks for many paths to one goal, so tables of up to 256 KiB are kept. */
  private static final int MAX_KEPT_POSITIONS = 1 << 20;

  private static final int MAX_KEPT_TABLES = 64;

  private final Map<Position, DistanceTable> kept = new LinkedHashMap<>(); // by goal, oldest first

  @Override
  public String name() {
    return "search";
  }

  @Override
  public String description() {
    return "searches any puzzle of up to 2^28 positions exactly";
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    return positions(puzzle) <= MAX_POSITIONS
        ? Optional.empty()
        : Optional.of(puzzle.pegs() + "^" + puzzle.disks() + " positions exceed its 2^28");
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new Solution() {
      private @Nullable MoveBlock path;

      @Override
      public Position start() {
        return puzzle.start();
      }

      @Override
      public void play(MoveSink sink) {
        sink.moveAll(path());
      }

      @Override
      public Optimality optimality() {
        return Optimality.PROVEN;
      }

      private synchronized MoveBlock path() {
        if (path == null) {
          MoveBlock.Builder moves = MoveBlock.builder();
          table(puzzle).descend(puzzle.start(), moves);
          path = moves.build();
        }
        return path;
      }
    };
  }

  private DistanceTable table(Puzzle puzzle) {
    if (positions(puzzle) > MAX_KEPT_POSITIONS) {
      return DistanceTable.reaching(puzzle.start(), puzzle.goal());
    }
    synchronized (kept) {
      DistanceTable table = kept.computeIfAbsent(puzzle.goal(), DistanceTable::complete);
      if (kept.size() > MAX_KEPT_TABLES) {
        kept.remove(kept.keySet().iterator().next());
      }
      return table;
    }
  }

  private static double positions(Puzzle puzzle) {
    return Math.pow(puzzle.pegs(), puzzle.disks());
  }
}
