package hanoi.grade.output;

import hanoi.check.Report;
import hanoi.check.Verdict;
import java.util.EnumMap;
import java.util.Map;

/** The figures of one group of answers in a summary. */
final class Tally {
  /** The normal distribution's quantile for a 95% interval. */
  private static final double Z = 1.959964;

  final Histogram legalMoves = new Histogram();

  /** The number of the illegal move, in each answer that has one. */
  final Histogram illegalMoveNumbers = new Histogram();

  final Histogram tokens = new Histogram();
  private final Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
  private int answers;
  private int graded;

  void add(Outcome outcome) {
    answers++;
    Report report = outcome.report();
    if (report != null) {
      graded++;
      verdicts.merge(report.verdict(), 1, Integer::sum);
      legalMoves.add(report.legalMoves());
      outcome.tokens().ifPresent(tokens::add);
      if (report.verdict() == Verdict.ILLEGAL) {
        illegalMoveNumbers.add(report.legalMoves() + 1);
      }
    }
  }

  int answers() {
    return answers;
  }

  int count(Verdict verdict) {
    return verdicts.getOrDefault(verdict, 0);
  }

  /** The number of answers that have a report. The accuracy and its bounds need at least one. */
  int graded() {
    return graded;
  }

  double accuracy() {
    return (count(Verdict.OPTIMAL) + count(Verdict.SOLVED)) / (double) graded();
  }

  double lowerBound() {
    return wilsonBound(-1);
  }

  double upperBound() {
    return wilsonBound(1);
  }

  /** An end of the accuracy's 95% interval (Wilson, 1927). The side is -1 or 1. */
  private double wilsonBound(int side) {
    double p = accuracy();
    double share = Z * Z / graded();
    double bound =
        (p + share / 2 + side * Math.sqrt(share * p * (1 - p) + share * share / 4)) / (1 + share);
    return Math.max(0, Math.min(1, bound));
  }
}
