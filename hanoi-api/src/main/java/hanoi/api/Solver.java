package hanoi.api;

import hanoi.internal.Admission;
import java.util.Optional;

/**
 * An algorithm, offered as a service: a public class with a public constructor that takes nothing,
 * named in {@code META-INF/services/hanoi.api.Solver}. One instance serves all callers, so it must
 * be thread-safe and its answers must not depend on earlier calls.
 */
public interface Solver {
  /** {@return the word that selects it: always the same, and without spaces} */
  String name();

  /** {@return one line on what it solves} */
  String description();

  /**
   * Says whether it takes a puzzle. This must be quick and use little memory, whatever the size.
   *
   * @param puzzle any puzzle whose rules it {@link #supports}
   * @return empty if it takes the puzzle, or else a reason such as "it needs 3 pegs"
   */
  Optional<String> refusal(Puzzle puzzle);

  /**
   * Says whether it knows how to move under some rules. A puzzle under other rules than the
   * standard ones reaches {@link #refusal} and {@link #solve} only if this is true. To turn down
   * standard puzzles, use {@link #refusal}.
   *
   * @return by default, whether they are the standard ones
   */
  default boolean supports(Rules rules) {
    return rules.isStandard();
  }

  /**
   * Takes a puzzle on. This must list no moves, and should leave long work to the solution.
   *
   * @param puzzle a puzzle that it does not refuse
   * @return a way from the puzzle's start to its goal
   * @throws IllegalArgumentException if it refuses the puzzle; see {@link #checkAccepts}
   */
  Solution solve(Puzzle puzzle);

  /**
   * Turns a refusal into an exception, as the first line of {@link #solve} does.
   *
   * @throws IllegalArgumentException if it refuses the puzzle, or does not support its rules
   */
  default void checkAccepts(Puzzle puzzle) {
    Optional<String> refusal = Admission.refusal(this, puzzle);
    if (refusal.isPresent()) {
      throw new IllegalArgumentException(name() + " refuses this puzzle: " + refusal.get());
    }
  }

  /**
   * Ranks it among the solvers on the class path: the highest is asked first, and names break ties.
   * A plug-in's priority is ignored, so that dropping in a jar never changes an existing answer.
   *
   * <p>The built-in values are 30 for {@code classic}, 20 for {@code gather}, 10 for {@code
   * bigcount} (40 when only a count is wanted), 5 for {@code multipeg}, 4 for {@code variants} and
   * 3 for {@code search}. Keep the default to get only the puzzles that all of those refuse. Return
   * 100 to be asked before them.
   *
   * @param purpose what the caller wants
   * @return 0 by default
   */
  default int priority(Purpose purpose) {
    return 0;
  }
}
