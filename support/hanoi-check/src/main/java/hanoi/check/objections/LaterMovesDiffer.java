package hanoi.check.objections;

import com.google.common.collect.Iterables;
import hanoi.api.Move;
import hanoi.check.evidence.Mention;
import hanoi.check.evidence.Quotation;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Line;
import hanoi.check.reading.Reading;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A solution is followed by other moves, which do not just quote it. They may be meant to replace
 * it.
 *
 * <pre>
 * A to B
 * A to C
 * B to C
 * That is wrong. Instead do A to C, A to B, C to B.
 * </pre>
 */
final class LaterMovesDiffer implements Objection {
  @Override
  public String code() {
    return "later-moves-differ";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (!answer.solves()) {
      return Optional.empty();
    }
    Quotation quotation = new Quotation(answer.moves());
    Stream<Line> asides =
        reading.candidates().stream()
            .filter(later -> later.passage().start().index() > answer.passage().start().index())
            .filter(later -> !later.moves().isEmpty())
            .filter(
                later ->
                    !later.naming().isEvident
                        || !quotation.includes(later.moves())
                        || mayGoOn(later, reading))
            .map(later -> later.passage().start());
    Stream<Line> sentences =
        reading.unreadLinesAfterStart().stream()
            .filter(
                line ->
                    line.index() > answer.passage().endIndex()
                        || answer.origin() == Candidate.Origin.STEPS)
            .filter(line -> differs(line, reading, quotation));
    return Stream.concat(asides, sentences)
        .findFirst()
        .map(line -> Doubt.despite(reading.lines(), line, "gives other moves"));
  }

  /**
   * Whether a single later move could be meant as one more move, since it takes a disk off the
   * finished tower.
   */
  private static boolean mayGoOn(Candidate later, Reading reading) {
    Move last = Iterables.getLast(reading.answer().moves(), null);
    return last != null
        && later.moves().size() == 1
        && later.moves().get(0).from() == last.to()
        && later.entries().stream().allMatch(entry -> entry.line().text().label == null);
  }

  /**
   * Fewer than three moves in a sentence may just describe the puzzle. Moves that are called the
   * answer, or are half as many as the solution's, must be all of the solution.
   */
  private static boolean differs(Line line, Reading reading, Quotation quotation) {
    List<Move> moves = Mention.movesIn(line.tokens(), reading.answer().naming());
    boolean isCalledAnswer = moves.size() > 1 && line.text().saysAnswer();
    if (moves.size() < Mention.MIN_MOVES_IN_SEQUENCE && !isCalledAnswer) {
      return false;
    }
    boolean mustBeWhole = isCalledAnswer || 2L * moves.size() >= reading.moveCount();
    return (mustBeWhole && moves.size() != reading.moveCount()) || !quotation.includes(moves);
  }
}
