package hanoi.io.check;

import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.testkit.Move;
import hanoi.testkit.Oracle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The oracle's search as a solver, since this module may know none of the real ones. */
public final class SearchingSolver implements Solver {
  private final Map<Position, Map<Position, Integer>> toGoal = new HashMap<>();
  private final Optimality claim;

  public SearchingSolver(Optimality claim) {
    this.claim = claim;
  }

  @Override
  public String name() {
    return "oracle";
  }

  @Override
  public String description() {
    return "searches";
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    return Math.pow(puzzle.pegs(), puzzle.disks()) > 5_000
        ? Optional.of("large")
        : Optional.empty();
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    Map<Position, Integer> distance = toGoal.computeIfAbsent(puzzle.goal(), Oracle::distances);
    return new Solution() {
      @Override
      public Position start() {
        return puzzle.start();
      }

      @Override
      public void play(MoveSink sink) {
        Position here = start();
        while (!here.equals(puzzle.goal())) {
          Position from = here;
          Move best =
              Oracle.legalMoves(from).stream()
                  .min(Comparator.comparing(move -> distance.get(Oracle.after(from, move))))
                  .orElseThrow();
          sink.move(best.disk(), best.from(), best.to());
          here = Oracle.after(from, best);
        }
      }

      @Override
      public Optimality optimality() {
        return claim;
      }
    };
  }
}
