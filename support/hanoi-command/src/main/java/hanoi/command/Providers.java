package hanoi.command;

import hanoi.api.Catalogue;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.MoveSinkProvider;
import hanoi.api.NumberReader;
import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.io.OutputStream;

/** The solvers, formats and judges of one run, as {@code --solver} and {@code --plugins} choose. */
public interface Providers {
  Catalogue catalogue();

  /** Solves with the solver that was named, or else with the first that accepts the puzzle. */
  Solution solve(Puzzle puzzle, Purpose purpose);

  /** The same, with a warning unless the count is proven to be the least, as readers assume. */
  Solution solveForCount(Puzzle puzzle, Purpose purpose);

  /** The solvers that accept a puzzle. A solver that was named comes first, if it accepts. */
  Iterable<Provided<Solver>> solversFor(Puzzle puzzle);

  /** Refuses a puzzle that a solver which was named does not accept. */
  void checkAccepted(Puzzle puzzle);

  MoveSinkProvider format(String name);

  Judge judge(String name);

  /** Words for a failure that is not the user's fault. They name a plug-in that may be to blame. */
  String explain(Throwable failure);

  default JudgeRequest judgeRequest(NumberReader input, OutputStream out) {
    return JudgeRequest.of(input, out, catalogue()).solvingWith(this::solveForCount);
  }
}
