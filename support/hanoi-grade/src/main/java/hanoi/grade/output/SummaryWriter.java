package hanoi.grade.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.check.Verdict;
import hanoi.io.text.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Prints the summary of {@code --by}: a line of counts, accuracy and medians for each group of
 * outcomes.
 */
public final class SummaryWriter implements OutcomeWriter {
  private static final int BAR_WIDTH = 20;
  private static final List<String> COLUMNS =
      List.of(
          "answers",
          "optimal",
          "solved",
          "unfinished",
          "illegal",
          "unreadable",
          "errors",
          "accuracy",
          "low",
          "high",
          "median_legal_moves",
          "median_first_fault");

  private final OutputStream out;
  private final List<String> keys;
  private final boolean isCsv;
  private final Map<List<GroupKey>, Tally> groups =
      new TreeMap<>(Comparators.lexicographical(Comparator.<GroupKey>naturalOrder()));

  private boolean hasTokens;

  public SummaryWriter(OutputStream out, List<String> keys, boolean isCsv) {
    this.out = out;
    this.keys = keys;
    this.isCsv = isCsv;
  }

  @Override
  public void write(Outcome outcome) {
    hasTokens |= outcome.tokens().isPresent();
    groups
        .computeIfAbsent(outcome.kept().stream().map(GroupKey::of).toList(), any -> new Tally())
        .add(outcome);
  }

  @Override
  public void finish() throws IOException {
    List<String> header = new ArrayList<>(keys);
    header.addAll(COLUMNS);
    if (hasTokens) {
      header.add("median_tokens");
    }
    // Each line is made when it is needed, since there can be as many groups as rows.
    Iterable<List<String>> rows =
        Iterables.concat(
            List.of(header),
            Iterables.transform(groups.entrySet(), group -> row(group.getKey(), group.getValue())));
    for (String line : isCsv ? Iterables.transform(rows, Table::csv) : Table.alignedLines(rows)) {
      out.write(line.getBytes(UTF_8));
    }
  }

  private List<String> row(List<GroupKey> values, Tally tally) {
    List<String> row = new ArrayList<>(Lists.transform(values, GroupKey::text));
    row.add(Integer.toString(tally.answers()));
    for (Verdict verdict : Verdict.values()) {
      row.add(Integer.toString(tally.count(verdict)));
    }
    row.add(Integer.toString(tally.answers() - tally.graded()));
    if (tally.graded() == 0) {
      row.addAll(Collections.nCopies(hasTokens ? 6 : 5, ""));
      return row;
    }
    for (double share : new double[] {tally.accuracy(), tally.lowerBound(), tally.upperBound()}) {
      row.add(
          BigDecimal.valueOf(share).setScale(isCsv ? 4 : 2, RoundingMode.HALF_UP).toPlainString());
    }
    row.add(tally.legalMoves.median());
    row.add(tally.illegalMoveNumbers.median());
    if (hasTokens) {
      row.add(tally.tokens.median());
    }
    if (!isCsv) {
      row.add(
          Strings.padEnd(
              "#".repeat((int) Math.round(BAR_WIDTH * tally.accuracy())), BAR_WIDTH, '.'));
    }
    return row;
  }
}
