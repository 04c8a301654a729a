package hanoi.check.objections;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Entry;
import hanoi.check.notation.WrittenMove;
import hanoi.check.reading.Reading;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The answer fails, but gets well further if its lines are read another way: with other values as
 * the pegs, with a disk in place of the source, or down their columns. Here the target comes first:
 *
 * <pre>
 * Onto B goes the top of A
 * Onto C goes the top of A
 * Onto C goes the top of B
 * </pre>
 */
final class OtherReading implements Objection {
  /** The first moves of an answer are enough to compare its readings. */
  private static final int SAMPLE = 64;

  /** Another reading that does not solve the puzzle may stay legal this much longer by chance. */
  private static final int MARGIN = 3;

  /** A line's step, disk and three pegs. */
  private static final int MAX_VALUES = 5;

  @Override
  public String code() {
    return "other-reading";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (answer.solves()
        || !answer.isInLines()
        || answer.origin() == Candidate.Origin.GIVEN_WORDING) {
      return Optional.empty();
    }
    List<Entry> sample = answer.entries().subList(0, Math.min(SAMPLE, answer.entries().size()));
    List<List<Entry>> rows = Entry.byLine(sample);
    List<List<Entry>> readings = new ArrayList<>();
    if (rows.size() == sample.size()) {
      readings.addAll(withOtherValues(sample, answer));
    } else if (rows.size() > 1 && answer.origin() != Candidate.Origin.STEPS) {
      readings.add(downColumns(rows));
    }
    if (answer.naming().isInDigits
        && sample.stream().allMatch(entry -> entry.move().disk().isEmpty())) {
      readings.add(
          changed(
              sample, entry -> WrittenMove.named("", entry.move().from(), "", entry.move().to())));
    }
    if (readings.isEmpty()) {
      return Optional.empty();
    }
    int byOwnPegs =
        reading.replay(changed(sample, entry -> entry.move().withDisk(""))).legalMoves();
    return readings.stream()
        .map(reading::replay)
        .filter(other -> other.legalMoves() > byOwnPegs + (other.solves() ? 0 : MARGIN))
        .findFirst()
        .map(
            other ->
                Doubt.about(
                    answer.passage().start(),
                    "starts moves that get further if their lines are read another way"));
  }

  /**
   * Other readings of the same lines: each pair of the last values on a line is tried as the source
   * and the target. There are none if "to" or an arrow links the pegs, or if a line has nothing but
   * two pegs.
   */
  private static List<List<Entry>> withOtherValues(List<Entry> entries, Candidate answer) {
    Entry last = Last.of(entries);
    int values = Math.min(MAX_VALUES, last.line().tokens().count(Token::couldBePeg));
    boolean isPlain =
        !answer.isGuessed()
            && (!last.move().isBare() || (!last.line().tokens().hasWord() && values <= 2));
    List<List<Entry>> readings = new ArrayList<>();
    for (int source = 0; !isPlain && source < values; source++) {
      for (int target = 0; target < values; target++) {
        int from = source;
        int to = target;
        if (from != to) {
          readings.add(
              changed(
                  entries,
                  entry ->
                      WrittenMove.named(
                          "", "", valueFromEnd(entry, from), valueFromEnd(entry, to))));
        }
      }
    }
    return readings;
  }

  private static String valueFromEnd(Entry entry, int rank) {
    return Lists.reverse(entry.line().tokens()).stream()
        .filter(Token::couldBePeg)
        .skip(rank)
        .map(Token::text)
        .findFirst()
        .orElse("?");
  }

  private static List<Entry> downColumns(List<List<Entry>> rows) {
    ListMultimap<Integer, Entry> columns = MultimapBuilder.treeKeys().arrayListValues().build();
    rows.forEach(row -> IntStream.range(0, row.size()).forEach(at -> columns.put(at, row.get(at))));
    return changed(List.copyOf(columns.values()), entry -> entry.move().withDisk(""));
  }

  private static List<Entry> changed(List<Entry> entries, Function<Entry, WrittenMove> change) {
    return entries.stream().map(entry -> new Entry(change.apply(entry), entry.line())).toList();
  }
}
