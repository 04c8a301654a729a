package hanoi.test.compare;

import hanoi.api.Optimality;
import java.io.Serializable;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one solver. A {@link Trial} fills it in; a field is null until then. The
 * result starts as "too slow", which stands if the time runs out first.
 */
final class Row implements Serializable {
  private static final long serialVersionUID = 1;

  /** The verdict on a solver, as the command's help defines it. */
  enum Result {
    VERIFIED,
    COUNTED,
    REFUSED,
    TOO_SLOW,
    WRONG
  }

  final String solver;
  final boolean isBuiltIn;
  Result result = Result.TOO_SLOW;
  String message = "";
  @Nullable BigInteger count;

  /** The count in decimal, or with {@code --mod} its remainder. */
  @Nullable String printedCount;

  @Nullable Optimality optimality;
  @Nullable Double secondsToCount;
  @Nullable Double movesPerSecond;

  Row(Task task) {
    solver = task.solver();
    isBuiltIn = task.jar() == null;
  }

  /** Sets the result and its reason together, since the row can be sent at any moment. */
  synchronized Row mark(Result newResult, String reason) {
    result = newResult;
    message = reason;
    return this;
  }
}
