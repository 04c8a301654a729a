package hanoi.test.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hanoi.command.console.Console;
import hanoi.io.text.Json;
import hanoi.io.text.Table;
import hanoi.test.mark.Result;
import hanoi.test.mark.Suite;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Writes a line for each program: as CSV or JSON at once, or as a table at the end. */
public final class ResultTable {
  public enum Format {
    TEXT,
    CSV,
    JSON
  }

  private static final List<String> COLUMNS =
      List.of("id", "verdict", "input", "seconds", "message", "passed");

  private final Format format;
  private final Console console;
  private final List<List<String>> rows = new ArrayList<>(List.of(COLUMNS));

  public ResultTable(Format format, Console console) {
    this.format = format;
    this.console = console;
  }

  public synchronized void add(String id, Result result) {
    Suite.Case failed = result.failedCase();
    rows.add(
        List.of(
            id,
            result.verdict().label(),
            failed == null ? "" : Integer.toString(failed.number()),
            result.seconds(),
            result.message(),
            Integer.toString(result.passed())));
    // On a terminal, the rows wait, since they would break up the progress line.
    if (format != Format.TEXT && !console.isTerminal(1)) {
      flush();
    }
  }

  /** Writes the rows that wait. On Ctrl-C another thread calls this. */
  public synchronized void flush() {
    if (rows.isEmpty() || rows.equals(List.of(COLUMNS))) {
      return;
    }
    console.print(
        switch (format) {
          case TEXT -> Table.aligned(rows);
          case CSV -> rows.stream().map(Table::csv).collect(joining());
          case JSON ->
              rows.stream()
                  .filter(row -> !row.equals(COLUMNS))
                  .map(ResultTable::json)
                  .collect(joining());
        });
    console.stdout().flush();
    rows.clear();
  }

  private static String json(List<String> row) {
    ObjectNode fields = Json.MAPPER.createObjectNode();
    for (int i = 0; i < row.size(); i++) {
      if (List.of("input", "seconds", "passed").contains(COLUMNS.get(i))) {
        fields.put(COLUMNS.get(i), row.get(i).isEmpty() ? null : new BigDecimal(row.get(i)));
      } else {
        fields.put(COLUMNS.get(i), row.get(i));
      }
    }
    return Json.of(fields) + "\n";
  }
}
