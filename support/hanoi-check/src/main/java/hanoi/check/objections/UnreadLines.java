package hanoi.check.objections;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import hanoi.check.evidence.OtherLines;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.WrittenMove;
import hanoi.check.reading.Reading;
import hanoi.check.text.Token;
import hanoi.io.text.WholeNumber;
import java.util.List;
import java.util.Optional;

/**
 * Many lines in one wording name two pegs but were not read, so they may be the real answer.
 *
 * <pre>
 * A to B
 * A to C
 * B to C
 * No, like this:
 * von A nach C
 * von A nach B
 * von C nach B
 * </pre>
 */
final class UnreadLines implements Objection {
  /** Fewer lines in one wording are no answer of their own. */
  private static final int MIN_LINES = 3;

  @Override
  public String code() {
    return "unread-lines";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (!answer.isInLines()) {
      return Optional.empty();
    }
    OtherLines others = reading.otherLines();
    boolean failsAtOnce =
        !answer.solves() && answer.legalMoves() < 2 && answer.origin() != Candidate.Origin.STEPS;
    int after =
        failsAtOnce
            ? -1
            : answer.isLegal() ? answer.passage().endIndex() : answer.lastReplayed().line().index();
    List<Line> suspects =
        others.all().stream()
            .filter(line -> line.index() > after && isOneOfMany(line.text(), answer, others))
            .filter(line -> couldBeMove(line.text(), reading) && !line.text().isHeading())
            .toList();
    Multiset<String> wordings =
        HashMultiset.create(Lists.transform(suspects, line -> line.text().wording()));
    return suspects.stream()
        .filter(line -> wordings.count(line.text().wording()) >= MIN_LINES)
        .findFirst()
        .map(
            line ->
                Doubt.about(line, "is one of many lines that could be moves, but were not read"));
  }

  /**
   * Whether enough unread lines share this line's wording to be another answer. If that wording
   * also comes between the moves, it is a program's commentary on them, unless the answer fails and
   * has fewer moves than there are such lines.
   */
  private static boolean isOneOfMany(LineText text, Candidate answer, OtherLines others) {
    int moves = answer.entries().size();
    int many = !others.isAmongMoves(text) ? moves / 2 : answer.solves() ? Integer.MAX_VALUE : moves;
    return others.countWordedLike(text) > Math.max(2, many);
  }

  private static boolean couldBeMove(LineText text, Reading reading) {
    Candidate answer = reading.answer();
    OtherLines others = reading.otherLines();
    if (!text.knownMoves().isEmpty()) {
      WrittenMove move = text.knownMoves().get(0);
      int pegs = reading.puzzle().pegs();
      return !others.isAmongMoves(text)
          && !(WholeNumber.is(move.to()) && WrittenMove.valueOf(move.to()) > pegs);
    }
    // Bare numbers that fail at once may be no moves at all, and so say nothing of the pegs' names.
    boolean isNamingUnproven = answer.legalMoves() < 2 && answer.entries().get(0).move().isBare();
    return isNamingUnproven
        ? text.tokens.count(Token::couldBePeg) >= 2
        : others.likeness().namesTwoPegs(text);
  }
}
