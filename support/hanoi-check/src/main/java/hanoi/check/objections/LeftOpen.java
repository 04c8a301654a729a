package hanoi.check.objections;

import hanoi.check.forms.Candidate;
import hanoi.check.reading.Reading;
import java.util.Optional;

/**
 * Under {@code --strict}, a solution ends in a gap or in a list that is never closed.
 *
 * <pre>
 * [[1, 2], [1, 3], [2, 3]
 * </pre>
 */
final class LeftOpen implements Objection {
  @Override
  public String code() {
    return "left-open";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    return Optional.ofNullable(answer.passage().stop())
        .filter(stop -> reading.options().isStrict() && answer.solves())
        .map(
            stop ->
                Doubt.atMove(stop, "leaves the answer open, which strict reading does not allow"));
  }
}
