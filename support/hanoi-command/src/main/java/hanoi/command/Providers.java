package hanoi.command;

import com.google.common.collect.Lists;
import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.MoveSinkProvider;
import hanoi.api.NumberReader;
import hanoi.api.Optimality;
import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.SelectionException;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.command.console.Console;
import hanoi.io.text.Spelling;
import java.io.File;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Gives a command the solvers, formats and judges of its run, and applies {@code --solver}. */
public final class Providers {
  private static final Logger LOG = Logs.of(Providers.class);

  private final Catalogue catalogue;
  private final @Nullable String solverName;
  private final Console console;
  private final Set<String> warned = new HashSet<>();

  /** Refuses an unknown solver's name at once, before the command waits for any input. */
  public Providers(Catalogue all, @Nullable String solverName, Console console) {
    this.solverName = solverName;
    this.console = console;
    if (LOG.isDebugEnabled()) {
      all.solvers(Purpose.MOVES).forEach(solver -> LOG.debug("found the solver {}", solver));
    }
    catalogue =
        solverName == null
            ? all
            : all.preferring(
                named(solverName, all::solver, () -> all.solvers(Purpose.MOVES)).name());
  }

  /** Returns the catalogue, in which the solver that --solver names is asked first. */
  public Catalogue catalogue() {
    return catalogue;
  }

  /** Returns {@link #catalogue}, but fails if --solver names a solver that refuses the puzzle. */
  public Catalogue catalogueFor(Puzzle puzzle) {
    if (solverName != null) {
      catalogue.solverFor(puzzle, solverName);
    }
    return catalogue;
  }

  private Provided<Solver> solverFor(Puzzle puzzle, Purpose purpose) {
    return solverName == null
        ? catalogue.solverFor(puzzle, purpose)
        : catalogue.solverFor(puzzle, solverName);
  }

  /** Solves with the solver that was named, or else with the first that accepts the puzzle. */
  public Solution solve(Puzzle puzzle, Purpose purpose) {
    return solveWith(solverFor(puzzle, purpose), puzzle);
  }

  /**
   * Solves as {@link #solve} does, and warns if the count is not proven to be the least. A reader
   * of a bare number would otherwise assume that it is.
   */
  public Solution solveForCount(Puzzle puzzle, Purpose purpose) {
    Provided<Solver> solver = solverFor(puzzle, purpose);
    Solution solution = solveWith(solver, puzzle);
    if (solution.optimality() != Optimality.PROVEN) {
      String count =
          "the count by " + solver.name() + " (" + new File(solver.origin()).getName() + ")";
      String warning =
          solution.optimality() == Optimality.PRESUMED
              ? count + " is presumed to be the least, but not proven"
              : count + " may not be the least: its optimality is unknown";
      if (warned.add(warning)) {
        console.warn(warning);
      }
    }
    return solution;
  }

  private Solution solveWith(Provided<Solver> solver, Puzzle puzzle) {
    Solution solution = solver.get().solve(puzzle);
    console.showProgress(solution);
    return solution;
  }

  public MoveSinkProvider format(String name) {
    return named(name, catalogue::format, catalogue::formats).get();
  }

  public Judge judge(String name) {
    return named(name, catalogue::judge, catalogue::judges).get();
  }

  public JudgeRequest judgeRequest(NumberReader input, OutputStream out) {
    return JudgeRequest.of(input, out, catalogue).solvingWith(this::solveForCount);
  }

  /** Finds a provider, or suggests the name that was probably meant. */
  private static <T> Provided<T> named(
      String name, Function<String, Provided<T>> finder, Supplier<List<Provided<T>>> all) {
    try {
      Provided<T> found = finder.apply(name);
      LOG.debug("the name {} selects {}", name, found);
      return found;
    } catch (SelectionException unknown) {
      throw new BadInputException(
          unknown.getMessage()
              + Spelling.suggestion(name, Lists.transform(all.get(), Provided::name)));
    }
  }
}
