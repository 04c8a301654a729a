package hanoi.check.objections;

import hanoi.check.forms.Candidate;
import hanoi.check.notation.Passage;
import hanoi.check.reading.Reading;
import java.util.Optional;

/**
 * Something shows that moves are left out, but the puzzle is solved before it, or without them.
 *
 * <pre>
 * [[1, 2], [1, 3], [2, 3], ..., [3, 1]]
 * </pre>
 */
final class UnclearGap implements Objection {
  @Override
  public String code() {
    return "unclear-gap";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    Passage passage = answer.passage();
    return Optional.ofNullable(passage.stop())
        .filter(stop -> !passage.beyond().isEmpty() && answer.isLegal())
        .filter(stop -> answer.solves() || reading.replay(passage.written()).solves())
        .map(stop -> Doubt.atMove(stop, "may or may not show that moves are left out"));
  }
}
