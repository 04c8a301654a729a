package hanoi.test.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Solver;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** Times a solver's work after warming the solver up. */
final class Stopwatch {
  /** The work is repeated for this long, so that the JVM has compiled it before the last runs. */
  private static final double SECONDS_OF_REPEATS = 0.15;

  /** The work to time. It returns its result, so that the compiler cannot leave the work out. */
  interface Work {
    Object doWith(Solver solver) throws IOException;
  }

  private final Solver solver;

  @SuppressWarnings("unused") // it is only written, to keep each result alive
  private volatile Object lastResult = "";

  Stopwatch(Solver solver) {
    this.solver = solver;
  }

  static double secondsSince(long nanoTime) {
    return Math.max(1, System.nanoTime() - nanoTime) / 1e9;
  }

  /**
   * Does the work at least twice, and returns the seconds of the fastest run. What the solver
   * prints meanwhile is dropped, or the user would see each of its lines thousands of times.
   */
  double fastest(Work work) throws IOException {
    PrintStream out = System.out;
    PrintStream err = System.err;
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setOut(nowhere);
    System.setErr(nowhere);
    try {
      return repeat(work);
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  private double repeat(Work work) throws IOException {
    double fastest = Double.MAX_VALUE;
    long firstBegin = System.nanoTime();
    for (int runs = 0; runs < 2 || secondsSince(firstBegin) < SECONDS_OF_REPEATS; runs++) {
      Solver fresh = freshSolver();
      long begin = System.nanoTime();
      lastResult = work.doWith(fresh);
      fastest = Math.min(fastest, secondsSince(begin));
    }
    return fastest;
  }

  /** A solver may remember the puzzles that it has solved, so each run gets a new instance. */
  private Solver freshSolver() {
    try {
      return solver.getClass().getConstructor().newInstance();
    } catch (ReflectiveOperationException noPublicConstructor) {
      return solver;
    }
  }
}
