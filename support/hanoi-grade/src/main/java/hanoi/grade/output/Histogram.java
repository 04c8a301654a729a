package hanoi.grade.output;

import com.google.common.primitives.Longs;
import java.util.Arrays;

/**
 * Counts how often each number occurs, to give their median. Its memory grows only with the
 * distinct numbers. It is two bare arrays because a summary can have a group for every row.
 */
final class Histogram {
  private static final long[] EMPTY = {};

  private long[] sortedValues = EMPTY;
  private long[] counts = EMPTY;
  private int distinct;
  private long total;

  void add(long value) {
    int index = Arrays.binarySearch(sortedValues, 0, distinct, value);
    if (index < 0) {
      index = -index - 1;
      sortedValues = inserted(sortedValues, index, value);
      counts = inserted(counts, index, 0);
      distinct++;
    }
    counts[index]++;
    total++;
  }

  private long[] inserted(long[] array, int index, long value) {
    long[] longer = Longs.ensureCapacity(array, distinct + 1, distinct);
    System.arraycopy(array, index, longer, index + 1, distinct - index);
    longer[index] = value;
    return longer;
  }

  /** The median, such as "3" or "2.5"; "" if no number was added. */
  String median() {
    if (total == 0) {
      return "";
    }
    long twice = valueAtRank((total - 1) / 2) + valueAtRank(total / 2);
    return twice / 2 + (twice % 2 == 0 ? "" : ".5");
  }

  private long valueAtRank(long rank) {
    int index = 0;
    for (long seen = counts[0]; seen <= rank; seen += counts[index]) {
      index++;
    }
    return sortedValues[index];
  }
}
