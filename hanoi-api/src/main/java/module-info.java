/** The puzzle, its rules, and three services: solvers, move formats and judges. */
module hanoi.api {
  requires static org.jspecify;

  exports hanoi.api;

  uses hanoi.api.Solver;
  uses hanoi.api.MoveSinkProvider;
  uses hanoi.api.Judge;
}
