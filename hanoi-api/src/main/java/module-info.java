/** The puzzle, its rules, and three services: solvers, move formats and judges. */
@SuppressWarnings("module") // the two modules that share the layout are built later
module hanoi.api {
  requires static org.jspecify;

  exports hanoi.api;
  exports hanoi.internal.layout to
      hanoi.io,
      hanoi.judges;
  exports hanoi.internal.text to
      hanoi.judges;

  uses hanoi.api.Solver;
  uses hanoi.api.MoveSinkProvider;
  uses hanoi.api.Judge;
}
