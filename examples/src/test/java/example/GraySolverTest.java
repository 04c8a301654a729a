package example;

import hanoi.api.Solver;
import hanoi.testkit.SolverContract;

/** Inherits the tests that every solver must pass. */
class GraySolverTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new GraySolver();
  }
}
