package hanoi.test.compare;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.base.Ascii;
import hanoi.io.text.JsonLine;
import hanoi.io.text.Table;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the rows as a table, as CSV, or as a line of JSON each. */
final class RowWriter {
  private static final List<String> KEYS =
      List.of("solver", "result", "count", "optimality", "seconds", "moves_per_second", "message");
  private static final Set<String> NUMBERS = Set.of("count", "seconds", "moves_per_second");

  /** The table shortens a longer count. */
  private static final int MAX_DIGITS_IN_TABLE = 40;

  /** More digits of a timing would be noise. */
  private static final MathContext TWO_DIGITS = new MathContext(2);

  private RowWriter() {}

  static String table(List<Row> rows) {
    List<List<String>> lines = new ArrayList<>(List.of(KEYS));
    for (Row row : rows) {
      List<String> cells = new ArrayList<>(cells(row));
      cells.set(KEYS.indexOf("count"), shortened(cells.get(KEYS.indexOf("count"))));
      lines.add(cells);
    }
    return Table.aligned(lines);
  }

  static String csv(List<Row> rows) {
    return Table.csv(KEYS) + rows.stream().map(row -> Table.csv(cells(row))).collect(joining());
  }

  static String json(List<Row> rows) {
    StringBuilder lines = new StringBuilder();
    for (Row row : rows) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      List<String> cells = cells(row);
      for (int i = 0; i < KEYS.size(); i++) {
        String cell = cells.get(i);
        // Parsing a count of millions of digits into a number would take minutes.
        Object value = NUMBERS.contains(KEYS.get(i)) ? new RawValue(cell) : cell;
        fields.put(KEYS.get(i), cell.isEmpty() ? null : value);
      }
      lines.append(JsonLine.of(fields)).append('\n');
    }
    return lines.toString();
  }

  private static List<String> cells(Row row) {
    return List.of(
        row.solver,
        word(row.result),
        Objects.requireNonNullElse(row.printedCount, ""),
        word(row.optimality),
        rounded(row.secondsToCount),
        rounded(row.movesPerSecond),
        row.message);
  }

  private static String word(@Nullable Enum<?> value) {
    return value == null ? "" : Ascii.toLowerCase(value.name()).replace('_', ' ');
  }

  private static String rounded(@Nullable Double figure) {
    return figure == null ? "" : new BigDecimal(figure, TWO_DIGITS).toPlainString();
  }

  private static String shortened(String digits) {
    int length = digits.length();
    return length <= MAX_DIGITS_IN_TABLE
        ? digits
        : "%s...%s (%s digits)"
            .formatted(digits.substring(0, 9), digits.substring(length - 9), length);
  }
}
