package hanoi.api;

import hanoi.internal.Admission;
import hanoi.internal.loading.Loaded;
import hanoi.internal.loading.PluginJars;
import hanoi.internal.loading.Registry;
import hanoi.internal.loading.Service;
import hanoi.internal.loading.Tier;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Finds solvers, move formats and judges with {@link java.util.ServiceLoader}: the built-in ones
 * through a given class loader, and plug-ins in jars. Thread-safe.
 *
 * <p>Plug-ins come after everything built in, and are opened only when nothing built in will do.
 * Each jar gets a class loader of its own, and its code runs with all the rights of the program.
 */
public final class Catalogue implements Closeable {
  /** Hears what a catalogue does, in lines meant for people. */
  @FunctionalInterface
  public interface Listener {
    /**
     * Hears of a jar or provider that was skipped, or of a name that is used twice.
     *
     * @param message names the jar; it can hold any text that the jar supplied
     */
    void warn(String message);

    /**
     * Hears of a jar that was found, or a solver that was chosen or passed over.
     *
     * @param message says which, and why
     */
    default void trace(String message) {}
  }

  private final PluginJars shipped;
  private final PluginJars added;
  private final Registry<Solver> solvers;
  private final Registry<MoveSinkProvider> formats;
  private final Registry<Judge> judges;
  private final Listener listener;
  private final IdentityHashMap<Loaded<?>, Provided<?>> handedOut = new IdentityHashMap<>();
  private final Set<Provided<Solver>> failedSolvers = ConcurrentHashMap.newKeySet();

  private Catalogue(ClassLoader classPath, List<Path> ours, List<Path> theirs, Listener listener) {
    Objects.requireNonNull(classPath, "classPath");
    this.listener = Objects.requireNonNull(listener, "listener");
    Set<Path> seen = new HashSet<>(); // the shipped jars are always opened first
    shipped = new PluginJars(ours, classPath, seen, listener);
    added = new PluginJars(theirs, classPath, seen, listener);
    solvers = new Registry<>(Service.SOLVER, classPath, shipped, added, listener);
    formats = new Registry<>(Service.FORMAT, classPath, shipped, added, listener);
    judges = new Registry<>(Service.JUDGE, classPath, shipped, added, listener);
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
   * Makes a catalogue with plug-ins. A jar or provider that cannot be loaded is skipped.
   *
   * @param classPath where the built-in providers are; also the parent of each plug-in's loader
   * @param pluginFolders jars, or folders of jars, in order of preference
   * @param listener hears of whatever is skipped
   * @return the catalogue; nothing has been loaded yet
   */
  public static Catalogue of(ClassLoader classPath, List<Path> pluginFolders, Listener listener) {
    return of(classPath, List.of(), pluginFolders, listener);
  }

  /**
   * Makes a catalogue for a program that ships plug-ins of its own. Those come before all added
   * ones and keep their names, so an added jar never changes what the program answers.
   *
   * @param classPath where the built-in providers are; also the parent of each plug-in's loader
   * @param shipped jars, or folders of jars, that came with the program, in order of preference
   * @param added other jars or folders, in order of preference; a shipped jar among them is left
   *     out
   * @param listener hears of whatever is skipped
   * @return the catalogue; nothing has been loaded yet
   * @since 1.1
   */
  public static Catalogue of(
      ClassLoader classPath, List<Path> shipped, List<Path> added, Listener listener) {
    return new Catalogue(classPath, shipped, added, listener);
  }

  /**
   * Gives the solvers in the order in which they are asked: the built-in ones by {@link
   * Solver#priority}, then the plug-ins by folder, jar and name.
   *
   * @return a view that opens the plug-ins only when an iteration reaches them
   */
  public Iterable<Provided<Solver>> solvers(Purpose purpose) {
    return () ->
        Stream.of(Tier.values()).flatMap(tier -> ranked(tier, purpose).stream()).iterator();
  }

  private List<Provided<Solver>> ranked(Tier tier, Purpose purpose) {
    List<Provided<Solver>> ranked = provided(solvers.in(tier));
    if (tier == Tier.BUILT_IN) {
      ranked.sort((a, b) -> Integer.compare(b.get().priority(purpose), a.get().priority(purpose)));
    }
    return ranked;
  }

  /**
   * Finds a solver by name. A built-in name wins over a plug-in's.
   *
   * @throws SelectionException if there is none, or two share the name
   */
  public Provided<Solver> solver(String name) {
    return provided(solvers.named(name, SelectionException::new));
  }

  /**
   * Finds a solver by name, for a puzzle that it must accept.
   *
   * @throws SelectionException as {@link #solver} does, or if it refuses; then the message names
   *     one that accepts
   */
  public Provided<Solver> solverFor(Puzzle puzzle, String name) {
    Provided<Solver> named = solver(name);
    Optional<String> refusal = Admission.refusal(named.guarded(), puzzle);
    if (refusal.isPresent()) {
      Iterator<Provided<Solver>> others = solversFor(puzzle, Purpose.MOVES).iterator();
      String remedy =
          others.hasNext()
              ? others.next().name() + " accepts it"
              : "no other solver accepts it either";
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
    for (Tier tier : Tier.values()) {
      for (Provided<Solver> solver : ranked(tier, purpose)) {
        Optional<String> refusal = refusal(solver, puzzle);
        if (refusal.isEmpty()) {
          listener.trace("chose " + solver + ": it is the first that accepts the puzzle");
          return solver;
        }
        listener.trace("passed over " + solver + ": " + refusal.get());
        refusals.add(solver.name() + ": " + refusal.get());
      }
    }
    String size = puzzle.disks() + " disks on " + puzzle.pegs() + " pegs";
    String reasons = refusals.isEmpty() ? "none is installed" : String.join("; ", refusals);
    throw new SelectionException("no solver accepts these " + size + " (" + reasons + ")");
  }

  /**
   * Gives those of {@link #solvers} that accept a puzzle. A plug-in that fails when it is asked is
   * passed over, with a warning.
   *
   * @return a view that asks each solver only when an iteration reaches it
   * @since 1.1
   */
  public Iterable<Provided<Solver>> solversFor(Puzzle puzzle, Purpose purpose) {
    return () ->
        StreamSupport.stream(solvers(purpose).spliterator(), false)
            .filter(solver -> refusal(solver, puzzle).isEmpty())
            .iterator();
  }

  /**
   * A plug-in that nobody asked for by name must not spoil the run, so its failure is a refusal.
   */
  private Optional<String> refusal(Provided<Solver> solver, Puzzle puzzle) {
    if (!solver.isPlugin()) {
      return Admission.refusal(solver.get(), puzzle);
    }
    try {
      return Objects.requireNonNull(Admission.refusal(solver.guarded(), puzzle));
    } catch (Throwable e) { // a plug-in can throw anything
      if (failedSolvers.add(solver)) {
        listener.warn("passed over " + solver + ", which failed when it was asked: " + e);
      }
      return Optional.of("it failed");
    }
  }

  /** {@return the move formats: the built-in ones by name, then the plug-ins} */
  public List<Provided<MoveSinkProvider>> formats() {
    return List.copyOf(provided(formats.all()));
  }

  /**
   * Finds a move format by name. A built-in name wins over a plug-in's.
   *
   * @throws SelectionException if there is none, or two share the name
   */
  public Provided<MoveSinkProvider> format(String name) {
    return provided(formats.named(name, SelectionException::new));
  }

  /**
   * {@return the judges: the built-in ones by name, then the plug-ins}
   *
   * @since 1.1
   */
  public List<Provided<Judge>> judges() {
    return List.copyOf(provided(judges.all()));
  }

  /**
   * Finds a judge by name. A built-in name wins over a plug-in's.
   *
   * @throws SelectionException if there is none, or two share the name
   * @since 1.1
   */
  public Provided<Judge> judge(String name) {
    return provided(judges.named(name, SelectionException::new));
  }

  /**
   * Finds the plug-in that threw something.
   *
   * @return the providers in the jar whose code is innermost in the stack trace; empty if no
   *     plug-in's code is in it
   */
  public List<Provided<?>> blame(Throwable failure) {
    List<Provided<?>> suspects = new ArrayList<>(provided(solvers.loaded()));
    suspects.addAll(provided(formats.loaded()));
    suspects.addAll(provided(judges.loaded()));
    suspects.removeIf(suspect -> !suspect.isPlugin());
    for (StackTraceElement frame : failure.getStackTrace()) {
      List<Provided<?>> inJar = new ArrayList<>(suspects);
      inJar.removeIf(suspect -> !suspect.origin().equals(frame.getClassLoaderName()));
      if (!inJar.isEmpty()) {
        return List.copyOf(inJar);
      }
    }
    return List.of();
  }

  /**
   * Closes the plug-in jars. Their providers must not be used afterwards.
   *
   * @throws IOException if a jar cannot be closed
   */
  @Override
  public void close() throws IOException {
    try (shipped) {
      added.close();
    }
  }

  private <T> List<Provided<T>> provided(List<Loaded<T>> all) {
    List<Provided<T>> provided = new ArrayList<>();
    all.forEach(loaded -> provided.add(provided(loaded)));
    return provided;
  }

  /** Callers get the same object for a provider every time, so they can keep it in a set. */
  @SuppressWarnings("unchecked") // each value was made from its key
  private synchronized <T> Provided<T> provided(Loaded<T> loaded) {
    return (Provided<T>) handedOut.computeIfAbsent(loaded, key -> new Provided<>(key));
  }
}
