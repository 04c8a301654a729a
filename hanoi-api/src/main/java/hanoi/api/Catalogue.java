package hanoi.api;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Finds solvers and move formats with {@link java.util.ServiceLoader}: the built-in ones through a
 * given class loader, and plug-ins in folders of jars. Thread-safe.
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

  private final Listener listener;
  private final PluginFolders plugins;
  private final Registry<Solver> solvers;
  private final Registry<MoveSinkProvider> formats;

  private Catalogue(ClassLoader classPath, List<Path> folders, Listener listener) {
    this.listener = Objects.requireNonNull(listener, "listener");
    plugins = new PluginFolders(folders, Objects.requireNonNull(classPath, "classPath"), listener);
    solvers = new Registry<>(Solver.class, "solver", classPath, plugins, listener);
    formats = new Registry<>(MoveSinkProvider.class, "format", classPath, plugins, listener);
  }

  /**
   * Makes a catalogue without plug-ins, which need not be closed. Warnings go to the {@link
   * System.Logger} named after this class.
   *
   * @param classPath where the providers are, such as {@code MyApp.class.getClassLoader()}
   * @return the catalogue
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
   * @param pluginFolders folders of jars, in order of preference
   * @param listener hears of whatever is skipped
   * @return the catalogue; nothing has been loaded yet
   */
  public static Catalogue of(ClassLoader classPath, List<Path> pluginFolders, Listener listener) {
    return new Catalogue(classPath, pluginFolders, listener);
  }

  /**
   * Gives the solvers in the order in which they are asked: the built-in ones by {@link
   * Solver#priority}, then the plug-ins by folder, jar and name.
   *
   * @param purpose what is wanted of them
   * @return a view that opens the plug-ins only when an iteration reaches them
   */
  public Iterable<Provided<Solver>> solvers(Purpose purpose) {
    return new SolverOrder(solvers, purpose);
  }

  /**
   * Finds a solver by name. A built-in name wins over a plug-in's.
   *
   * @param name its name
   * @return the solver
   * @throws SelectionException if there is none, or two share the name
   */
  public Provided<Solver> solver(String name) {
    return solvers.named(name);
  }

  /**
   * Finds a solver by name, for a puzzle that it must accept.
   *
   * @param puzzle the puzzle
   * @param name its name
   * @return the solver
   * @throws SelectionException as {@link #solver} does, or if it refuses; then the message names
   *     one that accepts
   */
  public Provided<Solver> solverFor(Puzzle puzzle, String name) {
    Provided<Solver> named = solver(name);
    Optional<String> refusal = refusal(named, puzzle);
    if (refusal.isPresent()) {
      String remedy =
          firstToAccept(puzzle, Purpose.MOVES, new ArrayList<>())
              .map(other -> other.name() + " accepts it")
              .orElse("no other solver accepts it either");
      throw new SelectionException(name + " refuses this puzzle: " + refusal.get() + "; " + remedy);
    }
    listener.trace("chose " + named + ": it was asked for by name");
    return named;
  }

  /**
   * Finds the first of {@link #solvers} that accepts a puzzle.
   *
   * @param puzzle the puzzle
   * @param purpose what is wanted of the solver
   * @return the solver
   * @throws SelectionException if all refuse, with their reasons
   */
  public Provided<Solver> solverFor(Puzzle puzzle, Purpose purpose) {
    List<String> refusals = new ArrayList<>();
    Optional<Provided<Solver>> first = firstToAccept(puzzle, purpose, refusals);
    if (first.isEmpty()) {
      String size = puzzle.disks() + " disks on " + puzzle.pegs() + " pegs";
      String reasons = refusals.isEmpty() ? "none is installed" : String.join("; ", refusals);
      throw new SelectionException("no solver accepts these " + size + " (" + reasons + ")");
    }
    listener.trace("chose " + first.get() + ": it is the first that accepts the puzzle");
    return first.get();
  }

  /** {@return the move formats: the built-in ones by name, then the plug-ins} */
  public List<Provided<MoveSinkProvider>> formats() {
    return formats.all();
  }

  /**
   * Finds a move format by name. A built-in name wins over a plug-in's.
   *
   * @param name its name
   * @return the format
   * @throws SelectionException if there is none, or two share the name
   */
  public Provided<MoveSinkProvider> format(String name) {
    return formats.named(name);
  }

  /**
   * Finds the plug-in that threw something.
   *
   * @param failure what was thrown
   * @return the providers in the jar whose code is innermost in the stack trace; empty if no
   *     plug-in's code is in it
   */
  public List<Provided<?>> blame(Throwable failure) {
    List<Provided<?>> suspects = new ArrayList<>(solvers.loadedPlugins());
    suspects.addAll(formats.loadedPlugins());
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
    plugins.close();
  }

  private Optional<Provided<Solver>> firstToAccept(
      Puzzle puzzle, Purpose purpose, List<String> refusals) {
    for (Provided<Solver> solver : solvers(purpose)) {
      Optional<String> refusal = refusal(solver, puzzle);
      if (refusal.isEmpty()) {
        return Optional.of(solver);
      }
      listener.trace("passed over " + solver + ": " + refusal.get());
      refusals.add(solver.name() + ": " + refusal.get());
    }
    return Optional.empty();
  }

  private static Optional<String> refusal(Provided<Solver> solver, Puzzle puzzle) {
    Optional<String> refusal = solver.get().refusal(puzzle);
    return Objects.requireNonNull(refusal, solver.name() + " gave null for a refusal");
  }
}
