package hanoi.check.objections;

import com.google.common.collect.Lists;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.reading.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A sentence stands next to the illegal move, and the answer is a solution without the move before
 * that sentence. The sentence may be meant to take that move back.
 *
 * <pre>
 * A to B
 * A to B
 * Oops, that should be C:
 * A to C
 * B to C
 * </pre>
 */
final class MoveCorrected implements Objection {
  @Override
  public String code() {
    return "move-corrected";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (answer.isLegal() || !answer.isInLines() || reading.options().isStrict()) {
      return Optional.empty();
    }
    int fault = answer.lastReplayed().line().index();
    List<Line> sentences =
        reading
            .otherLines()
            .amongMoves()
            .filter(line -> line.tokens().hasWord() && !reading.otherLines().isRegular(line.text()))
            .toList();
    return Stream.concat(
            Lists.reverse(sentences).stream().filter(line -> line.index() < fault).limit(1),
            sentences.stream().filter(line -> line.index() > fault).limit(1))
        .filter(line -> reading.replay(withoutMoveBefore(line, answer.entries())).solves())
        .findFirst()
        .map(line -> Doubt.about(line, "may take back the move before it"));
  }

  private static List<Entry> withoutMoveBefore(Line line, List<Entry> entries) {
    List<Entry> rest = new ArrayList<>(entries);
    rest.remove(
        (int) entries.stream().filter(each -> each.line().index() < line.index()).count() - 1);
    return rest;
  }
}
