package hanoi.grade.output;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import hanoi.check.Report;
import hanoi.check.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The outcomes of one group of rows. It takes nine bytes for each, and little besides. */
final class Tally {
  /** The normal distribution's quantile for a 95% interval. */
  private static final double Z = 1.959964;

  private static final List<Verdict> VERDICTS = List.of(Verdict.values());

  private int answers;
  private int graded;
  private byte[] verdicts = new byte[1]; // of each row that is no error: its index in VERDICTS
  private long[] legalMoves = new long[1];

  void add(Outcome outcome) {
    answers++;
    Report report = outcome.report();
    if (report != null) {
      verdicts = Bytes.ensureCapacity(verdicts, graded + 1, graded);
      legalMoves = Longs.ensureCapacity(legalMoves, graded + 1, graded);
      verdicts[graded] = (byte) VERDICTS.indexOf(report.verdict());
      legalMoves[graded++] = report.legalMoves();
    }
  }

  int answers() {
    return answers;
  }

  private IntStream rowsWith(Verdict verdict) {
    return IntStream.range(0, graded).filter(row -> VERDICTS.get(verdicts[row]) == verdict);
  }

  int count(Verdict verdict) {
    return (int) rowsWith(verdict).count();
  }

  /** The rows that are not errors. The figures below need at least one. */
  int graded() {
    return graded;
  }

  double accuracy() {
    return (count(Verdict.OPTIMAL) + count(Verdict.SOLVED)) / (double) graded();
  }

  /**
   * An end of the accuracy's 95% interval (Wilson, 1927): side -1 is the low one, and 1 the high.
   */
  double bound(int side) {
    double p = accuracy();
    double share = Z * Z / graded();
    double bound =
        (p + share / 2 + side * Math.sqrt(share * p * (1 - p) + share * share / 4)) / (1 + share);
    return Math.max(0, Math.min(1, bound));
  }

  String medianLegalMoves() {
    return median(Arrays.stream(legalMoves, 0, graded));
  }

  /** The median number of the illegal move; empty if no answer has one. */
  String medianFirstFault() {
    return median(rowsWith(Verdict.ILLEGAL).mapToLong(row -> legalMoves[row] + 1));
  }

  private static String median(LongStream values) {
    long[] sorted = values.sorted().toArray();
    if (sorted.length == 0) {
      return "";
    }
    long twice = sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2];
    return twice / 2 + (twice % 2 == 0 ? "" : ".5");
  }
}
