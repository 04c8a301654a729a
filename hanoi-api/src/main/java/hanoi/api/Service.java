package hanoi.api;

import hanoi.internal.plugins.Plugin;
import hanoi.internal.plugins.PluginFormat;
import hanoi.internal.plugins.PluginJudge;
import hanoi.internal.plugins.PluginSolver;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Describes a service to the {@link Registry}.
 *
 * @param noun what messages call a provider
 */
record Service<T>(
    Class<T> type, String noun, Function<T, String> name, BiFunction<T, Plugin, T> wrapper) {
  static final Service<Solver> SOLVER =
      new Service<>(Solver.class, "solver", Solver::name, PluginSolver::new);
  static final Service<MoveSinkProvider> FORMAT =
      new Service<>(MoveSinkProvider.class, "format", MoveSinkProvider::name, PluginFormat::new);
  static final Service<Judge> JUDGE =
      new Service<>(Judge.class, "judge", Judge::name, PluginJudge::new);
}
