package hanoi.internal.plugins;

import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/** A plug-in's solver, called through its {@link Plugin}. */
public record PluginSolver(Solver solver, Plugin plugin) implements Solver {
  @Override
  public String name() {
    return plugin.name();
  }

  @Override
  public String description() {
    return plugin.call(solver::description);
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    return plugin.call(() -> solver.refusal(puzzle));
  }

  @Override
  public boolean supports(Rules rules) {
    return plugin.call(() -> solver.supports(rules));
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new RefereedSolution(puzzle, plugin.call(() -> solver.solve(puzzle)), plugin);
  }
}
