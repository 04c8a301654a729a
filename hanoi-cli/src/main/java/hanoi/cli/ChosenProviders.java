package hanoi.cli;

import com.google.common.collect.Iterables;
import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Judge;
import hanoi.api.MoveSinkProvider;
import hanoi.api.Optimality;
import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.SelectionException;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.command.Providers;
import hanoi.command.console.Console;
import hanoi.io.text.Spelling;
import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Chooses a solver, a format or a judge by name, and remembers which plug-ins were used. */
final class ChosenProviders implements Providers {
  private static final Logger LOG = LoggerFactory.getLogger(ChosenProviders.class);

  private final Catalogue catalogue;
  private final @Nullable String solverName;
  private final Console console;
  private final Set<Provided<?>> pluginsUsed = ConcurrentHashMap.newKeySet();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();

  ChosenProviders(Catalogue catalogue, @Nullable String solverName, Console console) {
    this.catalogue = catalogue;
    this.solverName = solverName;
    this.console = console;
    if (LOG.isDebugEnabled()) {
      catalogue.solvers(Purpose.MOVES).forEach(solver -> LOG.debug("found the solver {}", solver));
    }
    if (solverName != null) { // a wrong name is an error before any input is waited for
      named(solverName, catalogue::solver, () -> catalogue.solvers(Purpose.MOVES));
    }
  }

  @Override
  public Catalogue catalogue() {
    return catalogue;
  }

  private Provided<Solver> solverFor(Puzzle puzzle, Purpose purpose) {
    return solverName == null
        ? catalogue.solverFor(puzzle, purpose)
        : catalogue.solverFor(puzzle, solverName);
  }

  @Override
  public Solution solve(Puzzle puzzle, Purpose purpose) {
    return solveWith(solverFor(puzzle, purpose), puzzle);
  }

  @Override
  public Solution solveForCount(Puzzle puzzle, Purpose purpose) {
    Provided<Solver> solver = solverFor(puzzle, purpose);
    Solution solution = solveWith(solver, puzzle);
    if (solution.optimality() != Optimality.PROVEN) {
      String count =
          "the count by " + solver.name() + " (" + new File(solver.origin()).getName() + ")";
      String warning =
          solution.optimality() == Optimality.PRESUMED
              ? count + " is presumed to be the least, but not proven"
              : "whether " + count + " is the least is unknown";
      if (warned.add(warning)) {
        console.warn(warning);
      }
    }
    return solution;
  }

  private Solution solveWith(Provided<Solver> solver, Puzzle puzzle) {
    Solution solution = use(solver).solve(puzzle);
    console.showProgress(solution);
    return solution;
  }

  @Override
  public Iterable<Provided<Solver>> solversFor(Puzzle puzzle) {
    Iterable<Provided<Solver>> all = catalogue.solversFor(puzzle, Purpose.COUNT);
    try {
      return solverName == null
          ? all
          : Iterables.concat(List.of(solverFor(puzzle, Purpose.COUNT)), all);
    } catch (SelectionException refused) {
      return all; // the named solver need accept only the puzzle, not each position on the way
    }
  }

  @Override
  public void checkAccepted(Puzzle puzzle) {
    if (solverName != null) {
      use(catalogue.solverFor(puzzle, solverName));
    }
  }

  @Override
  public MoveSinkProvider format(String name) {
    return use(named(name, catalogue::format, catalogue::formats));
  }

  @Override
  public Judge judge(String name) {
    return use(named(name, catalogue::judge, catalogue::judges));
  }

  /** Finds a provider, or suggests the name that was probably meant. */
  private static <T> Provided<T> named(
      String name, Function<String, Provided<T>> finder, Supplier<Iterable<Provided<T>>> all) {
    try {
      Provided<T> found = finder.apply(name);
      LOG.debug("the name {} selects {}", name, found);
      return found;
    } catch (SelectionException unknown) {
      throw new BadInputException(
          unknown.getMessage()
              + Spelling.suggestion(name, Iterables.transform(all.get(), Provided::name)));
    }
  }

  private <T> T use(Provided<T> provided) {
    if (provided.isPlugin()) {
      pluginsUsed.add(provided);
    }
    return provided.guarded();
  }

  @Override
  public String explain(Throwable failure) {
    return Failures.describe(failure, suspects(failure));
  }

  /** The plug-ins that threw something; or, if none did, those whose results may have caused it. */
  Collection<Provided<?>> suspects(Throwable thrown) {
    List<Provided<?>> blamed = catalogue.blame(thrown);
    return blamed.isEmpty() ? pluginsUsed : blamed;
  }
}
