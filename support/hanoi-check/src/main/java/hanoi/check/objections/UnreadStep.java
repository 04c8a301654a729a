package hanoi.check.objections;

import com.google.common.collect.Lists;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Line;
import hanoi.check.notation.Passage;
import hanoi.check.notation.StepLabel;
import hanoi.check.notation.WrittenMove;
import hanoi.check.reading.Reading;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Tokens;
import java.util.List;
import java.util.Optional;

/**
 * The line before the first step, or after the last, is numbered as a step too, but no move can be
 * read from it.
 *
 * <pre>
 * 1. A to B
 * 2. A to C
 * 3. B to C
 * 4. Put it back.
 * </pre>
 */
final class UnreadStep implements Objection {
  @Override
  public String code() {
    return "unread-step";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (!answer.isInLines()) {
      return Optional.empty();
    }
    List<Line> lines = reading.text().lines;
    Passage passage = answer.passage();
    int first = numberOf(passage.start());
    long last =
        numberOf(Last.of(answer.entries()).line()) + reading.moveCount() - answer.entries().size();
    Optional<Line> before =
        first < 2 || answer.solves()
            ? Optional.empty()
            : nearestStep(Lists.reverse(lines.subList(0, passage.start().index())), first - 1);
    boolean isCounted = answer.origin() == Candidate.Origin.STEPS || last >= reading.moveCount();
    Optional<Line> after =
        isCounted && answer.isLegal() && passage.stop() == null
            ? nearestStep(lines.subList(passage.endIndex() + 1, lines.size()), last + 1)
            : Optional.empty();
    return before
        .or(() -> after.filter(line -> !(answer.solves() && onlyConcludes(line.tokens()))))
        .map(line -> Doubt.atMove(line, "is numbered as a step, but no move can be read from it"));
  }

  private static int numberOf(Line line) {
    StepLabel label = line.text().label;
    return label == null ? WrittenMove.ABSENT : label.number();
  }

  /** The first numbered line, if it has the wanted number and says something. */
  private static Optional<Line> nearestStep(List<Line> lines, long wanted) {
    return lines.stream()
        .filter(line -> line.text().label != null)
        .findFirst()
        .filter(line -> numberOf(line) == wanted && line.tokens().hasWord());
  }

  /** As "8. Done!" and "8. All the disks are now on C" do. */
  private static boolean onlyConcludes(Tokens step) {
    return !step.has(Kind.MOVE, Kind.ARROW, Kind.TO)
        && step.count(token -> token.text().matches("(?i)all|done|solved|completed?|finished")) > 0;
  }
}
