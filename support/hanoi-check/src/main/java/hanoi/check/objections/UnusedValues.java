package hanoi.check.objections;

import com.google.common.collect.Lists;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Entry;
import hanoi.check.notation.StepLabel;
import hanoi.check.notation.WrittenMove;
import hanoi.check.reading.Reading;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The answer fails in a guessed wording, and more values change from line to line than its moves
 * use. The guess may then have taken the wrong values for the pegs.
 *
 * <pre>
 * call hanoi(2, A -> C, aux=B)
 * call hanoi(1, A -> B, aux=C)
 * base case: carry 1 over, A -> B
 * </pre>
 */
final class UnusedValues implements Objection {
  private static final int MIN_ALIKE_LINES = 3;

  @Override
  public String code() {
    return "unused-values";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (answer.solves() || !answer.isGuessed()) {
      return Optional.empty();
    }
    List<List<Entry>> rows = Entry.byLine(answer.entries());
    List<Entry> example = rows.get(rows.size() / 2);
    int length = example.get(0).line().tokens().size();
    List<Tokens> alike =
        rows.stream()
            .map(row -> row.get(0).line().tokens())
            .filter(tokens -> tokens.size() == length)
            .toList();
    long changing =
        IntStream.range(0, length)
            .mapToObj(at -> Lists.transform(alike, tokens -> tokens.get(at)))
            .filter(UnusedValues::isChangingValue)
            .count();
    long used = example.size() * (example.get(0).move().disk().isEmpty() ? 2L : 3L);
    // With fewer than two legal moves, nothing shows that the guess is right. It is then also
    // doubted if its lines differ in length, or if many unread lines hold values.
    boolean isUnproven =
        answer.legalMoves() < 2
            && (alike.size() < Math.max(MIN_ALIKE_LINES, rows.size() * 3 / 4)
                || reading.otherLines().all().stream()
                        .filter(line -> line.tokens().count(Token::isValue) > 1)
                        .count()
                    > rows.size() / 2);
    return changing > used || isUnproven
        ? Optional.of(
            Doubt.about(
                example.get(0).line(), "is in a guessed wording that leaves values unexplained"))
        : Optional.empty();
  }

  /** Whether the tokens at one place of each line differ, other than by counting the steps. */
  private static boolean isChangingValue(List<Token> column) {
    boolean isStep =
        column.stream().allMatch(token -> token.is(Kind.NUMBER))
            && StepLabel.countUp(
                column.stream().map(token -> WrittenMove.valueOf(token.text())).toList());
    return !isStep
        && column.stream().anyMatch(token -> token.isValue() || token.isAny(Kind.DISK, Kind.PEG))
        && column.stream().map(Token::text).distinct().count() > 1;
  }
}
