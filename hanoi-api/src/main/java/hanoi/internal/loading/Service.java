package hanoi.internal.loading;

import hanoi.api.Judge;
import hanoi.api.MoveSinkProvider;
import hanoi.api.Solver;
import java.util.List;
import java.util.function.Function;

/**
 * Describes a service to the {@link Registry}, which knows nothing else about it.
 *
 * @param noun what messages call a provider
 */
public record Service<T>(Class<T> type, String noun, Function<T, String> nameOf) {
  public static final Service<Solver> SOLVER = new Service<>(Solver.class, "solver", Solver::name);
  public static final Service<MoveSinkProvider> FORMAT =
      new Service<>(MoveSinkProvider.class, "format", MoveSinkProvider::name);
  public static final Service<Judge> JUDGE = new Service<>(Judge.class, "judge", Judge::name);

  static List<Service<?>> all() {
    return List.of(SOLVER, FORMAT, JUDGE);
  }

  /** Where a jar lists its providers. */
  String file() {
    return "META-INF/services/" + type.getName();
  }
}
