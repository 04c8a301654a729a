package hanoi.check.printout;

import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A line that holds one entry again and again, cut where its form repeats. "n=2: A-B A-C B-C" is
 * the prefix "n=2:" and three entries.
 */
public record RepeatedEntries(Tokens prefix, List<Tokens> entries, Tokens suffix) {
  /** The most values in an entry: a step, a disk, two pegs, and one-letter words such as "a". */
  private static final int MAX_WIDTH = 6;

  /** The most values before the first entry or after the last, as in "3 disks from A to C:". */
  private static final int MAX_SPARE = 5;

  /** A way to cut: so many entries of so many values each, after skipping some values. */
  private record Cut(int skipped, int width, int count) {}

  /** Null unless the line repeats, and two values of each entry could be pegs. */
  public static @Nullable RepeatedEntries of(Tokens words, int pegs) {
    int[] values = IntStream.range(0, words.size()).filter(i -> words.get(i).couldVary()).toArray();
    Cut best = null;
    int leastCost = Integer.MAX_VALUE;
    for (int width = 2; width <= MAX_WIDTH; width++) {
      for (int skipped = 0;
          skipped <= MAX_SPARE && skipped + 2 * width <= values.length;
          skipped++) {
        Cut cut = new Cut(skipped, width, repeats(words, values, skipped, width));
        int left = values.length - skipped - cut.count * width;
        if (left <= MAX_SPARE
            && (cut.count > 2 || (cut.count == 2 && isPlainlyTwoMoves(words, values, cut)))) {
          int misfits = leastMisfits(words, values, cut, pegs);
          int cost = skipped + left + misfits;
          if (4 * misfits <= cut.count && cost < leastCost) {
            best = cut;
            leastCost = cost;
          }
        }
      }
    }
    return best == null ? null : cut(words, values, best);
  }

  /**
   * Two entries are too few to show a pattern, unless each has a route and no word divides them.
   */
  private static boolean isPlainlyTwoMoves(Tokens words, int[] values, Cut cut) {
    int end = values[cut.skipped + cut.width - 1];
    return words.subList(values[cut.skipped], end).has(Kind.ARROW, Kind.LEFT_ARROW, Kind.TO)
        && !words.subList(end, values[cut.skipped + cut.width]).has(Kind.WORD);
  }

  /** How many entries in a row are like the first, and are joined as the first two are. */
  private static int repeats(Tokens words, int[] values, int skipped, int width) {
    int start = values[skipped];
    int period = values[skipped + width] - start;
    int at = start + period;
    while (at < words.size() && words.get(at).isLike(words.get(at - period))) {
      at++;
    }
    int length = values[skipped + width - 1] - start + 1; // from an entry's first value to its last
    return (at - start - length) / period + 1;
  }

  /**
   * How badly the likeliest two values of each entry fit as pegs: the entries in which they make no
   * move, plus the names that they use beyond the number of pegs.
   */
  private static int leastMisfits(Tokens words, int[] values, Cut cut, int pegs) {
    int least = Integer.MAX_VALUE / MAX_WIDTH;
    for (int first = cut.skipped; first < cut.skipped + cut.width; first++) {
      for (int second = first + 1; second < cut.skipped + cut.width; second++) {
        Set<String> names = new HashSet<>();
        int nonsense = 0;
        for (int i = 0; i < cut.count; i++) {
          String from = words.get(values[first + i * cut.width]).text();
          String to = words.get(values[second + i * cut.width]).text();
          nonsense += WrittenMove.isNonsense(from, to, pegs) ? 1 : 0;
          names.add(from);
          names.add(to);
        }
        if (words.get(values[first]).isLike(words.get(values[second]))) {
          least = Math.min(least, nonsense + Math.max(0, names.size() - pegs));
        }
      }
    }
    return least;
  }

  /** Of the tokens between two entries, those that also precede the first start each entry. */
  private static RepeatedEntries cut(Tokens words, int[] values, Cut cut) {
    int start = values[cut.skipped];
    int end = values[cut.skipped + cut.width - 1] + 1;
    int period = values[cut.skipped + cut.width] - start;
    int last = (cut.count - 1) * period;
    while (end - start < period && words.peek(start - 1).isLike(words.get(start - 1 + period))) {
      start--;
    }
    while (end - start < period && words.peek(end + last).isLike(words.get(end))) {
      end++;
    }
    List<Tokens> entries = new ArrayList<>();
    for (int offset = 0; offset <= last; offset += period) {
      entries.add(words.subList(start + offset, end + offset));
    }
    return new RepeatedEntries(words.subList(0, start), entries, words.from(end + last));
  }
}
