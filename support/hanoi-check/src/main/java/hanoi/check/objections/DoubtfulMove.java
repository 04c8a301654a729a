package hanoi.check.objections;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import hanoi.api.Move;
import hanoi.check.evidence.Mention;
import hanoi.check.evidence.OtherLines;
import hanoi.check.evidence.Quotation;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.Routes;
import hanoi.check.notation.WrittenMove;
import hanoi.check.reading.Reading;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A line was read as a move, but is so unlike the other moves that it may be a title, a sentence or
 * a row of a drawing.
 *
 * <pre>
 * von A nach B
 * von A nach C
 * von B nach C
 * So kommt alles von A nach C
 * </pre>
 */
final class DoubtfulMove implements Objection {
  @Override
  public String code() {
    return "doubtful-move";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (!answer.isInLines() || answer.origin() == Candidate.Origin.GIVEN_WORDING) {
      return Optional.empty();
    }
    return (answer.solves()
            ? Optional.<Line>empty()
            : title(reading).or(() -> rowOfDrawing(reading)))
        .or(() -> answer.isGuessed() ? sentence(answer) : Optional.empty())
        .map(line -> Doubt.atMove(line, "was read as a move, but is unlike the other moves"));
  }

  /**
   * The first line, if the answer fails at once and that line may be a title or a prompt. Bare
   * numbers behind a prompt may be the program's input. A move in words there is believed, unless
   * the other moves get much further without it.
   */
  private static Optional<Line> title(Reading reading) {
    Candidate answer = reading.answer();
    Entry first = answer.entries().get(0);
    if (answer.legalMoves() >= 2 || !(first.followsPrompt() || endsInOtherPeg(answer))) {
      return Optional.empty();
    }
    List<Entry> rest = answer.entries().subList(1, answer.entries().size());
    boolean isBelieved =
        !first.move().isBare()
            && !endsInOtherPeg(answer)
            && (rest.isEmpty()
                ? first.move().isSurelyDisk()
                : reading.replay(rest).legalMoves() <= answer.legalMoves() + 2);
    return isBelieved ? Optional.empty() : Optional.of(first.line());
  }

  /**
   * Whether the first line ends in a peg that its move does not use. In "1 => 1: src - dst", what
   * was read as a move with a remark is only a step and a disk.
   */
  private static boolean endsInOtherPeg(Candidate answer) {
    List<Entry> first = Entry.byLine(answer.entries()).get(0);
    WrittenMove move = first.get(0).move();
    return answer.origin() == Candidate.Origin.KNOWN_WORDING
        && first.size() == 1
        && !move.notation().equals("csv")
        && Lists.reverse(first.get(0).line().tokens()).stream()
            .filter(Token::couldBePeg)
            .limit(1)
            .anyMatch(last -> !List.of(move.disk(), move.from(), move.to()).contains(last.text()));
  }

  /**
   * A line without words that may be part of a drawing of the pegs. It is shaped unlike the first
   * move, as "2 0 1" is after "1 3". Lines after the fault count only if the answer fails at once,
   * since a 0 in them may have made its pegs count from 0.
   */
  private static Optional<Line> rowOfDrawing(Reading reading) {
    Candidate answer = reading.answer();
    Entry first = answer.entries().get(0);
    Predicate<Line> hasBracket = line -> line.tokens().source().contains("[");
    boolean hasStacks =
        first.move().isBare()
            && reading.otherLines().all().stream()
                .anyMatch(line -> hasBracket.test(line) && line.text().wording().isEmpty());
    return answer.entries().stream()
        .limit(answer.legalMoves() < 2 ? Long.MAX_VALUE : answer.legalMoves() + 1L)
        .filter(
            entry ->
                entry.move().disk().isEmpty() != first.move().disk().isEmpty()
                    || (hasStacks
                        && hasBracket.test(entry.line()) != hasBracket.test(first.line())))
        .map(Entry::line)
        .filter(line -> line.text().wording().isEmpty())
        .findFirst();
  }

  /**
   * A sentence that was taken for a move. A guessed wording matches anywhere in a line, so also in
   * "Now get from A to C". A line in other words than the rest is believed only as the first move,
   * or in the middle of a solution. It must also hold no further move.
   */
  private static Optional<Line> sentence(Candidate answer) {
    List<List<Entry>> rows = Entry.byLine(answer.entries());
    Multiset<String> wordings =
        HashMultiset.create(Lists.transform(rows, row -> row.get(0).line().text().wording()));
    Predicate<List<Entry>> isUsual =
        row ->
            wordings.count(row.get(0).line().text().wording())
                >= OtherLines.minRepeats(rows.size());
    Optional<List<Entry>> usual = rows.stream().filter(isUsual).findFirst();
    // In "1->2->3" the disk stands between the pegs, and the arrows are no further moves.
    boolean areOtherMovesUsual =
        usual.filter(row -> holdsOtherMove(row, false, answer.naming())).isPresent();
    for (int i = 0;
        i < rows.size()
            && rows.get(i).get(0).line().index() <= answer.lastReplayed().line().index();
        i++) {
      List<Entry> row = rows.get(i);
      boolean isWithinSolution = answer.solves() && (i < rows.size() - 1 || usual.isEmpty());
      if (!isUsual.test(row)
          && ((i > 0 && !isWithinSolution)
              || (!areOtherMovesUsual && holdsOtherMove(row, i == 0, answer.naming())))) {
        return Optional.of(row.get(0).line());
      }
    }
    return Optional.empty();
  }

  private static boolean holdsOtherMove(List<Entry> row, boolean mayHavePrompt, PegNaming naming) {
    Tokens tokens =
        mayHavePrompt ? row.get(0).line().tokens().afterPrompt() : row.get(0).line().tokens();
    boolean mayHoldPair = !naming.isInDigits && row.size() == 1 && tokens.has(Kind.THEN);
    List<Move> own = Lists.transform(row, entry -> naming.resolve(entry.move()));
    return Mention.movesIn(tokens, naming).stream()
            .anyMatch(move -> own.stream().noneMatch(read -> Quotation.isSame(move, read)))
        || (mayHoldPair
            && IntStream.range(1, tokens.size())
                .anyMatch(at -> Routes.isPairAt(tokens, at, row.get(0).move())));
  }
}
