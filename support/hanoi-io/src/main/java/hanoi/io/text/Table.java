package hanoi.io.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Rows of text, lined up for a terminal or quoted for a spreadsheet. Every cell stays text. */
public final class Table {
  private static final int MAX_CELL = 200;
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)?");

  private static final Pattern FORMULA = Pattern.compile("\\h*[-=+@＝＋－＠]");

  private Table() {}

  /** Columns as wide as their widest cells, with numbers to the right. */
  public static String aligned(List<List<String>> rows) {
    return String.join("", alignedLines(rows));
  }

  /**
   * Returns the lines of {@link #aligned} lazily. It goes through the rows twice, and stores none.
   */
  public static Iterable<String> alignedLines(Iterable<List<String>> rows) {
    List<Integer> widths = new ArrayList<>();
    for (List<String> row : rows) {
      widths.addAll(Collections.nCopies(Math.max(0, row.size() - widths.size()), 0));
      for (int i = 0; i < row.size(); i++) {
        widths.set(i, Math.max(widths.get(i), MessageText.width(safe(row.get(i)))));
      }
    }
    return Iterables.transform(rows, row -> line(row, widths));
  }

  private static String line(List<String> row, List<Integer> widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < row.size(); i++) {
      String cell = safe(row.get(i));
      String padding = " ".repeat(widths.get(i) - MessageText.width(cell));
      line.append(NUMBER.matcher(cell).matches() ? padding + cell : cell + padding).append("  ");
    }
    return line.toString().stripTrailing() + "\n";
  }

  /** One line of CSV, as in RFC 4180 but ended by a line feed. */
  public static String csv(List<String> row) {
    return row.stream().map(Table::csvCell).collect(joining(",", "", "\n"));
  }

  /** An apostrophe keeps a spreadsheet from taking the cell for a formula. */
  private static String csvCell(String raw) {
    String cell = MessageText.escaped(raw, Integer.MAX_VALUE);
    boolean startsFormula = FORMULA.matcher(cell).lookingAt() && !NUMBER.matcher(cell).matches();
    String text = startsFormula ? "'" + cell : cell;
    return CharMatcher.anyOf(",;\"").matchesAnyOf(text)
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }

  private static String safe(String cell) {
    return MessageText.escaped(cell, MAX_CELL);
  }
}
