package hanoi.grade.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import hanoi.check.Report;
import hanoi.io.text.Json;
import hanoi.io.text.MessageText;
import hanoi.io.text.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Writes a line for each outcome: as CSV at once, or as a table at the end. */
public final class TableWriter implements OutcomeWriter {
  private static final List<String> COLUMNS =
      List.of("verdict", "legal_moves", "shortest", "remaining", "first_wasted_move", "message");

  private final OutputStream out;
  private final boolean isCsv;
  private final List<List<String>> unwrittenRows = new ArrayList<>();

  /** The keys are the names of the values in {@link Outcome#kept}. */
  public TableWriter(OutputStream out, List<String> keys, boolean isCsv) {
    this.out = out;
    this.isCsv = isCsv;
    unwrittenRows.add(
        ImmutableList.<String>builder()
            .add("id")
            .addAll(keys)
            .addAll(COLUMNS)
            .addAll(isCsv ? List.of("notes") : List.of())
            .build());
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    List<String> row = new ArrayList<>(List.of(Json.text(outcome.id())));
    outcome.kept().forEach(value -> row.add(Json.text(value)));
    row.add(outcome.verdict());
    Report report = outcome.report();
    if (report == null) {
      row.addAll(List.of("", "", "", "", outcome.error()));
    } else {
      row.add(Long.toString(report.legalMoves()));
      row.add(report.shortest().map(this::number).orElse(""));
      row.add(report.remaining().map(this::number).orElse(""));
      row.add(
          report.firstWastedMove().isEmpty()
              ? ""
              : Long.toString(report.firstWastedMove().getAsLong()));
      row.add(report.explanation());
    }
    if (isCsv) {
      row.add(report == null ? "" : String.join("; ", report.notes()));
    }
    unwrittenRows.add(row);
    if (isCsv) {
      finish();
    }
  }

  private String number(BigInteger value) {
    return isCsv ? value.toString() : MessageText.number(value);
  }

  @Override
  public void finish() throws IOException {
    String text =
        isCsv
            ? unwrittenRows.stream().map(Table::csv).collect(joining())
            : Table.aligned(unwrittenRows);
    unwrittenRows.clear();
    out.write(text.getBytes(UTF_8));
    out.flush();
  }
}
