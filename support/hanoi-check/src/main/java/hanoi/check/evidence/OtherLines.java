package hanoi.check.evidence;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The lines of a text from which no move was read, apart from dividers such as "-----". */
public final class OtherLines {
  private final Candidate answer;
  private final BitSet read;
  private final List<Line> all = new ArrayList<>();
  private final Supplier<Multiset<String>> wordings;
  private final Supplier<Set<String>> wordingsAmongMoves;
  private final Supplier<MoveLikeness> likeness;

  public OtherLines(AnswerText text, List<Candidate> candidates, Candidate answer) {
    this.answer = answer;
    read = Candidate.linesOf(candidates);
    for (Line line : text.lines) {
      if (!read.get(line.index()) && !line.text().isDivider()) {
        all.add(line);
      }
    }
    wordings =
        Suppliers.memoize(
            () -> HashMultiset.create(Lists.transform(all, line -> line.text().wording())));
    wordingsAmongMoves =
        Suppliers.memoize(() -> amongMoves().map(line -> line.text().wording()).collect(toSet()));
    likeness = Suppliers.memoize(() -> new MoveLikeness(answer.entries(), answer.naming()));
  }

  /** How often a wording must come to be a regular part of the output of this many moves. */
  public static int minRepeats(int moves) {
    return Math.max(2, moves / 3);
  }

  public List<Line> all() {
    return all;
  }

  /** Those that stand between the answer's first and last move. */
  public Stream<Line> amongMoves() {
    return all.stream()
        .filter(line -> line.index() > answer.passage().start().index())
        .filter(line -> line.index() < answer.passage().endIndex());
  }

  public MoveLikeness likeness() {
    return likeness.get();
  }

  public int countWordedLike(LineText text) {
    return wordings.get().count(text.wording());
  }

  /** Whether a line with the same wording stands between the answer's first and last move. */
  public boolean isAmongMoves(LineText text) {
    return wordingsAmongMoves.get().contains(text.wording());
  }

  /**
   * Whether a line is <em>regular</em>: lines with its wording come again and again among the
   * moves, as a counter or a drawing does.
   */
  public boolean isRegular(LineText text) {
    return isAmongMoves(text) && countWordedLike(text) >= minRepeats(answer.entries().size());
  }

  /**
   * The lines among the moves up to the answer's fault, and the nearest on each side of the moves.
   * Regular lines are passed over in looking for the nearest, and included.
   */
  public List<Line> nearMoves() {
    int first = answer.passage().start().index();
    int from = (int) all.stream().filter(line -> line.index() < first).count();
    int last = answer.lastReplayed().line().index();
    int to = (int) all.stream().filter(line -> line.index() < last).count();
    return all.subList(
        from - reach(Lists.reverse(all.subList(0, from)), first),
        answer.isLegal() ? to + reach(all.subList(to, all.size()), last) : to);
  }

  /**
   * How many lines count as next to a move, going away from it. Those are the regular lines and one
   * more, but none beyond another move.
   */
  private int reach(List<Line> outwards, int move) {
    int count = 0;
    for (Line line : outwards) {
      int other = line.index() > move ? read.nextSetBit(move + 1) : read.previousSetBit(move - 1);
      if (other >= 0 && Math.abs(other - move) < Math.abs(line.index() - move)) {
        break;
      }
      count++;
      if (!isRegular(line.text())) {
        break;
      }
    }
    return count;
  }
}
