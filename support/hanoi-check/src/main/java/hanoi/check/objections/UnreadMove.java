package hanoi.check.objections;

import hanoi.api.Move;
import hanoi.check.evidence.Mention;
import hanoi.check.evidence.MoveLikeness;
import hanoi.check.evidence.OtherLines;
import hanoi.check.evidence.Quotation;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.reading.Reading;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A line among the moves, or next to them, could be a move but was not read as one.
 *
 * <pre>
 * A to B
 * This time B to C
 * A to C
 * B to C
 * </pre>
 */
final class UnreadMove implements Objection {
  @Override
  public String code() {
    return "unread-move";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (!answer.isInLines()) {
      return Optional.empty();
    }
    OtherLines others = reading.otherLines();
    Stream<Line> suspects =
        answer.origin() == Candidate.Origin.STEPS
            ? betweenSteps(reading)
            : others.nearMoves().stream().filter(line -> couldHoldMove(line, reading, others));
    return suspects
        .findFirst()
        .map(line -> Doubt.atMove(line, "may hold a move that cannot be read"));
  }

  /** Between two steps, a line may repeat one of the two moves, but must not give another. */
  private static Stream<Line> betweenSteps(Reading reading) {
    Candidate answer = reading.answer();
    List<Entry> steps = answer.entries();
    BitSet read = Candidate.linesOf(List.of(answer));
    List<Line> suspects = new ArrayList<>();
    for (int i = 1; i <= Math.min(answer.legalMoves(), steps.size() - 1); i++) {
      int before = steps.get(i - 1).line().index();
      int after = steps.get(i).line().index();
      List<Move> near = answer.moves().subList(i - 1, i + 1);
      for (Line line :
          read.nextSetBit(before + 1) == after
              ? reading.text().between(before, after)
              : List.<Line>of()) {
        boolean givesOther =
            Mention.movesIn(line.tokens(), answer.naming()).stream()
                .anyMatch(move -> near.stream().noneMatch(step -> Quotation.isSame(move, step)));
        if (givesOther && !line.text().isHeading()) {
          suspects.add(line);
        }
      }
    }
    return suspects.stream();
  }

  private static boolean couldHoldMove(Line line, Reading reading, OtherLines others) {
    Candidate answer = reading.answer();
    LineText text = line.text();
    boolean isBefore = line.index() < answer.passage().start().index();
    boolean isAmong = !isBefore && line.index() < answer.passage().endIndex();
    boolean isRegular = others.isRegular(text);
    if (reading.text().isTitleOfNextMove(line)
        || (answer.solves() ? isRegular : line.equals(answer.passage().stop()))) {
      return false;
    }
    if (text
        .isHeading()) { // "Move disk 3 from A to C:" may be the move that a failing answer lacks
      return isAmong && !answer.solves() && text.startsWithMove();
    }
    if (text.isLoneNumber() && (!isAmong || isRegular)) {
      return false; // a count
    }
    MoveLikeness likeness = others.likeness();
    return likeness.isDamagedMove(text, isAmong && !isRegular)
        || (!isRegular && likeness.isMoveInOtherNotation(text))
        || ((isAmong || !answer.solves()) && likeness.namesTwoPegs(text))
        || (isBefore
            ? likeness.hasMoveBehindPrompt(text)
            : answer.solves() && likeness.opensLikeMove(text));
  }
}
