package hanoi.test.mark;

import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The mark of one program.
 *
 * @param failedCase the input that the verdict is about; null if there is none
 * @param slowest the time of its slowest run; null if it never ran
 * @param passed on how many inputs it was right
 * @param message the one fact that explains the verdict
 * @param details lines that help to find the bug
 */
public record Result(
    Kind verdict,
    Suite.@Nullable Case failedCase,
    @Nullable Duration slowest,
    int passed,
    String message,
    String details) {
  /** The verdicts of {@code hanoi test}. */
  public enum Kind {
    ACCEPTED,
    WRONG_ANSWER,
    CRASHED,
    TOO_SLOW,
    OUT_OF_MEMORY,
    COMPILE_ERROR,
    UNREADABLE,
    NO_PROGRAM;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** A failure that is not tied to an input, or not yet. */
  public static Result of(Kind verdict, String message, String details) {
    return new Result(verdict, null, null, 0, message, details);
  }

  public boolean isAccepted() {
    return verdict == Kind.ACCEPTED;
  }

  public Result withRemark(String remark) {
    return new Result(verdict, failedCase, slowest, passed, message + "; " + remark, details);
  }

  /** Ties a failure to its input, and adds what the program wrote to stderr there. */
  public Result on(Suite.Case testCase, String errors) {
    String stderr = errors.isBlank() ? "" : Excerpt.ends("Its stderr", errors);
    return new Result(verdict, testCase, slowest, passed, message, details + stderr);
  }

  Result withTotals(Duration slowestRun, int passedInputs) {
    return new Result(verdict, failedCase, slowestRun, passedInputs, message, details);
  }

  public String seconds() {
    return slowest == null ? "" : String.format(Locale.ROOT, "%.2f", slowest.toNanos() / 1e9);
  }
}
