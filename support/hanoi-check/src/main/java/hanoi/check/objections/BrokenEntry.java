package hanoi.check.objections;

import hanoi.check.forms.Candidate;
import hanoi.check.notation.Passage;
import hanoi.check.reading.Reading;
import java.util.Optional;

/**
 * The legal moves end at an entry of a list, a numbered step or a position that gives no move.
 *
 * <pre>
 * [[1, 2], [1, 3], [2, ?], [3, 1]]
 * </pre>
 */
final class BrokenEntry implements Objection {
  @Override
  public String code() {
    return "broken-entry";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    String problem =
        answer.origin() == Candidate.Origin.POSITIONS
            ? "shows a position that no single move leads to"
            : "cannot be read as a move";
    return Optional.ofNullable(answer.passage().stop())
        .filter(stop -> answer.passage().end() == Passage.End.BROKEN && answer.isLegal())
        .map(stop -> Doubt.atMove(stop, problem));
  }
}
