package hanoi.check.objections;

import hanoi.check.forms.Candidate;
import hanoi.check.reading.Reading;
import java.util.Optional;

/**
 * The pegs have names whose order is not evident, so there is no telling which is the goal.
 *
 * <pre>
 * S to H
 * S to D
 * H to D
 * </pre>
 */
final class UnknownPegs implements Objection {
  @Override
  public String code() {
    return "unknown-pegs";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    return answer.naming().isEvident
        ? Optional.empty()
        : Optional.of(
            Doubt.about(
                answer.passage().written().get(0).line(), "names pegs whose order is not evident"));
  }
}
