package hanoi.api;

import hanoi.internal.Admission;
import hanoi.internal.plugins.PluginJars;
import hanoi.internal.plugins.RefereedSolution;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds solvers, move formats and judges with {@link ServiceLoader}. Thread-safe.
 *
 * <p>Providers on the class path are <em>built in</em>. Those in jars that somebody added are
 * <em>plug-ins</em>: they come last, and their jars are opened only when nothing built in will do.
 */
public final class Catalogue implements Closeable {
  private final Registry<Solver> solvers;
  private final Registry<MoveSinkProvider> formats;
  private final Registry<Judge> judges;
  private final PluginJars jars;
  private final Listener listener;
  private final @Nullable Provided<Solver> preferred;

  private Catalogue(ClassLoader classPath, List<Path> plugins, Listener listener) {
    this.listener = listener;
    jars = new PluginJars(plugins, classPath, listener);
    solvers =
        new Registry<>(Service.SOLVER, ServiceLoader.load(Solver.class, classPath), jars, listener);
    formats =
        new Registry<>(
            Service.FORMAT, ServiceLoader.load(MoveSinkProvider.class, classPath), jars, listener);
    judges =
        new Registry<>(Service.JUDGE, ServiceLoader.load(Judge.class, classPath), jars, listener);
    preferred = null;
  }

  private Catalogue(Catalogue all, Provided<Solver> preferred) {
    solvers = all.solvers;
    formats = all.formats;
    judges = all.judges;
    jars = all.jars;
    listener = all.listener;
    this.preferred = preferred;
  }

  /** Hears what a catalogue does, in lines meant for people. They can hold a jar's own text. */
  @FunctionalInterface
  public interface Listener {
    /** Hears of a jar or provider that was skipped, or of a name that is used twice. */
    void warn(String message);

    /** Hears of a jar that was found, or a solver that was chosen or passed over. */
    default void trace(String message) {}
  }

  /**
   * Makes a catalogue without plug-ins, which need not be closed. Warnings go to the {@link
   * System.Logger} named after this class.
   *
   * @param classPath where the providers are, such as {@code MyApp.class.getClassLoader()}
   */
  public static Catalogue of(ClassLoader classPath) {
    return of(
        classPath,
        List.of(),
        message ->
            System.getLogger(Catalogue.class.getName()).log(System.Logger.Level.WARNING, message));
  }

  /**
   * Makes a catalogue with plug-ins, whose code runs with all the rights of the program.
   *
   * @param classPath where the built-in providers are; also the parent of each plug-in's loader
   * @param plugins jars, or folders of jars, in order of preference
   * @param listener hears of each jar or provider that cannot be loaded, and so is skipped
   */
  public static Catalogue of(ClassLoader classPath, List<Path> plugins, Listener listener) {
    return new Catalogue(
        Objects.requireNonNull(classPath), plugins, Objects.requireNonNull(listener));
  }

  /**
   * {@return a view of this catalogue in which a solver is asked before all others}
   *
   * @throws SelectionException as {@link #solver} does
   */
  public Catalogue preferring(String solver) {
    return new Catalogue(this, solver(solver));
  }

  /** {@return the solvers: the built-in ones by {@link Solver#priority}, then the plug-ins} */
  public List<Provided<Solver>> solvers(Purpose purpose) {
    return Stream.concat(ranked(purpose).stream(), solvers.plugins().stream()).distinct().toList();
  }

  private List<Provided<Solver>> ranked(Purpose purpose) {
    List<Provided<Solver>> ranked = new ArrayList<>(solvers.builtIn());
    ranked.sort((a, b) -> Integer.compare(b.get().priority(purpose), a.get().priority(purpose)));
    if (preferred != null) {
      ranked.remove(preferred);
      ranked.add(0, preferred);
    }
    return ranked;
  }

  /**
   * Finds a solver by name.
   *
   * @throws SelectionException if there is none, or two share the name
   */
  public Provided<Solver> solver(String name) {
    return solvers.named(name);
  }

  /**
   * Finds a solver by name, for a puzzle that it must accept.
   *
   * @throws SelectionException as {@link #solver} does, or if it refuses; then the message names
   *     one that accepts
   */
  public Provided<Solver> solverFor(Puzzle puzzle, String name) {
    Provided<Solver> named = solver(name);
    Optional<String> refusal = Admission.refusal(named.get(), puzzle);
    if (refusal.isPresent()) {
      String remedy =
          first(
                  puzzle,
                  Purpose.MOVES,
                  solver -> Optional.of(solver.name() + " accepts it"),
                  new ArrayList<>())
              .orElse("no other solver accepts it either");
      throw new SelectionException(name + " refuses this puzzle: " + refusal.get() + "; " + remedy);
    }
    listener.trace("chose " + named + ": it was asked for by name");
    return named;
  }

  /**
   * Finds the first of {@link #solvers} that accepts a puzzle.
   *
   * @throws SelectionException if all refuse, with their reasons
   */
  public Provided<Solver> solverFor(Puzzle puzzle, Purpose purpose) {
    List<String> refusals = new ArrayList<>();
    Optional<Provided<Solver>> found = first(puzzle, purpose, Optional::of, refusals);
    if (found.isEmpty()) {
      String size = puzzle.disks() + " disks on " + puzzle.pegs() + " pegs";
      String reasons = refusals.isEmpty() ? "none is installed" : String.join("; ", refusals);
      throw new SelectionException("no solver accepts these " + size + " (" + reasons + ")");
    }
    refusals.forEach(refusal -> listener.trace("passed over " + refusal));
    listener.trace("chose " + found.get() + ": it is the first that accepts the puzzle");
    return found.get();
  }

  /**
   * Has a puzzle solved by the first solver that vouches for its solution's length.
   *
   * @param claim the weakest claim that will do
   * @return empty if no solver makes that claim
   */
  public Optional<Solution> shortest(Puzzle puzzle, Optimality claim) {
    return shortest(puzzle, claim, solution -> solution);
  }

  /**
   * The same, but gives what a function makes of the solution, such as its count. A plug-in that
   * fails even then is passed over with a warning, unless it is {@linkplain #preferring preferred}.
   */
  public <R> Optional<R> shortest(Puzzle puzzle, Optimality claim, Function<Solution, R> use) {
    return first(
        puzzle,
        Purpose.COUNT,
        solver ->
            Optional.of(solver.get().solve(puzzle))
                .filter(solution -> solution.optimality().compareTo(claim) <= 0)
                .map(use),
        new ArrayList<>());
  }

  /**
   * Holds a plug-in's solution against another way to solve the same puzzle. A built-in solver's
   * solution is not checked.
   *
   * @param moves the length of a legal answer that reaches the goal
   * @throws PluginException if the plug-in calls its count proven, but the answer is shorter
   */
  public void checkNotBeaten(Solution solution, long moves) {
    if (solution instanceof RefereedSolution fromPlugin) {
      fromPlugin.checkNotBeatenBy(moves);
    }
  }

  /**
   * The first result that a solver which accepts the puzzle gives. Refusals are added to a list.
   */
  private <R> Optional<R> first(
      Puzzle puzzle,
      Purpose purpose,
      Function<Provided<Solver>, Optional<R>> result,
      List<String> refusals) {
    Optional<R> found = firstAmong(ranked(purpose), puzzle, result, refusals);
    return found.isPresent() ? found : firstAmong(solvers.plugins(), puzzle, result, refusals);
  }

  private <R> Optional<R> firstAmong(
      List<Provided<Solver>> some,
      Puzzle puzzle,
      Function<Provided<Solver>, Optional<R>> result,
      List<String> refusals) {
    for (Provided<Solver> solver : some) {
      try {
        Optional<String> refusal = Admission.refusal(solver.get(), puzzle);
        Optional<R> found = refusal.isEmpty() ? result.apply(solver) : Optional.empty();
        if (found.isPresent()) {
          return found;
        }
        refusals.add(solver.name() + ": " + refusal.orElse(""));
      } catch (PluginException e) {
        if (solver.equals(preferred)) {
          throw e;
        }
        // A plug-in that nobody asked for by name must not spoil the run.
        solvers.warnOnce(
            "passed over " + solver + ", which failed when it was asked: " + e.reason());
        refusals.add(solver.name() + ": it failed");
      }
    }
    return Optional.empty();
  }

  /** {@return the move formats: the built-in ones by name, then the plug-ins} */
  public List<Provided<MoveSinkProvider>> formats() {
    return formats.all();
  }

  /**
   * Finds a move format by name.
   *
   * @throws SelectionException if there is none, or two share the name
   */
  public Provided<MoveSinkProvider> format(String name) {
    return formats.named(name);
  }

  /** {@return the judges: the built-in ones by name, then the plug-ins} */
  public List<Provided<Judge>> judges() {
    return judges.all();
  }

  /**
   * Finds a judge by name.
   *
   * @throws SelectionException if there is none, or two share the name
   */
  public Provided<Judge> judge(String name) {
    return judges.named(name);
  }

  /**
   * Closes the plug-in jars. Their providers must not be used afterwards.
   *
   * @throws IOException if a jar cannot be closed
   */
  @Override
  public void close() throws IOException {
    jars.close();
  }
}
