package hanoi.check.reading;

import hanoi.check.forms.Candidate;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.objections.Doubt;
import hanoi.check.replay.Fault;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Why an answer is unreadable.
 *
 * @param code the code of the objection that was raised
 * @param doubt the line in doubt, and why
 */
public record Refusal(String code, Doubt doubt) {
  /** A line that is only "0" or "[]". */
  private static final Pattern NOTHING = Pattern.compile("[^\\w\\[]*+(?:0|\\[\\s*+])[^\\w\\[]*+");

  /** This refusal as the fault that a report gives, with advice if there is any. */
  public Fault asFault(Reading refused) {
    Candidate answer = refused.answer();
    boolean trustsNoMove = !answer.naming().isEvident || (answer.isGuessed() && !refused.isLong());
    return Fault.unreadable(
            trustsNoMove ? Fault.NO_MOVES : Fault.BROKEN_ENTRY,
            code,
            doubt.line().number(),
            doubt.isAtMove(),
            doubt.message() + verdictWithoutLine(refused))
        .withRemedy(refused.isLong() ? "" : new Advice(refused.reader()).remedy(refused));
  }

  /** For a line that stands between moves: what the verdict would be if it were deleted. */
  private String verdictWithoutLine(Reading refused) {
    List<Entry> rest =
        refused.answer().passage().written().stream()
            .filter(entry -> !entry.line().equals(doubt.line()))
            .toList();
    if (!doubt.isAtMove() || rest.isEmpty() || refused.isLong() || !refused.answer().isInLines()) {
      return "";
    }
    Candidate shorter = refused.replay(rest);
    return "; without that line the answer would be "
        + (shorter.isLegal()
            ? refused.reader().distances.verdict(shorter.solves(), rest.size()).label()
            : "illegal at move " + (shorter.legalMoves() + 1));
  }

  /**
   * The fault of a text in which no form found moves. It is null if the text is an answer of zero
   * moves, as "[]" is.
   */
  public static @Nullable Fault noMoves(TextReader reader) {
    List<Line> lines =
        reader.text.lines.stream().filter(line -> !line.tokens().get(0).is(Kind.FENCE)).toList();
    String last = lines.isEmpty() ? "[]" : Last.of(lines).tokens().text();
    if (NOTHING.matcher(last).matches() || AnswerText.saysEmptyList(last)) {
      return null;
    }
    String problem =
        reader.options.pattern() == null
            ? "the text has no list of moves, no numbered moves, and no lines of moves in a wording that can be read"
            : "no line matches " + Setting.PATTERN.name(reader.options);
    return Fault.unreadable(Fault.NO_MOVES, Fault.NO_MOVES, 0, false, problem)
        .withRemedy(new Advice(reader).remedy(null));
  }
}
