package hanoi.check.objections;

import hanoi.check.forms.Candidate;
import hanoi.check.reading.Reading;
import java.util.Optional;

/**
 * A solution is followed by an empty list of moves, which may be meant to withdraw it.
 *
 * <pre>
 * A to B
 * A to C
 * B to C
 * Final answer: moves = []
 * </pre>
 */
final class LaterEmptyList implements Objection {
  @Override
  public String code() {
    return "later-empty-list";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (!answer.solves() || answer.entries().isEmpty()) {
      return Optional.empty();
    }
    return reading.unreadLinesAfterStart().stream()
        .filter(
            line ->
                line.index() > answer.passage().endIndex() && reading.text().givesEmptyList(line))
        .findFirst()
        .map(line -> Doubt.despite(reading.lines(), line, "gives an empty list of moves"));
  }
}
