package hanoi.grade.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import hanoi.check.replay.Waste;
import hanoi.check.report.Findings;
import hanoi.check.report.TextReport;
import hanoi.io.text.MessageText;
import hanoi.io.text.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a line for each outcome: as CSV at once, or as a table at the end. */
public final class TableWriter implements OutcomeWriter {
  private static final List<String> COLUMNS =
      List.of("verdict", "legal_moves", "shortest", "remaining", "first_wasted_move", "message");

  private final OutputStream out;
  private final boolean isCsv;
  private final List<List<String>> waiting = new ArrayList<>();

  /** Takes the keys whose values each outcome carries. */
  public TableWriter(OutputStream out, List<String> keys, boolean isCsv) {
    this.out = out;
    this.isCsv = isCsv;
    waiting.add(
        ImmutableList.<String>builder()
            .add("id")
            .addAll(keys)
            .addAll(COLUMNS)
            .addAll(isCsv ? List.of("notes") : List.of())
            .build());
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    List<String> row = new ArrayList<>(List.of(outcome.id().text()));
    outcome.kept().forEach(value -> row.add(value.text()));
    row.add(outcome.verdict());
    Findings findings = outcome.findings();
    if (findings == null) {
      row.addAll(List.of("", "", "", "", outcome.error()));
    } else {
      Waste waste = findings.waste();
      row.add(Long.toString(findings.legalMoves()));
      row.add(number(findings.shortest()));
      row.add(number(findings.remaining()));
      row.add(waste == null ? "" : Long.toString(waste.move()));
      row.add(TextReport.explanation(findings));
    }
    if (isCsv) {
      row.add(findings == null ? "" : String.join("; ", findings.notes()));
    }
    waiting.add(row);
    if (isCsv) {
      finish();
    }
  }

  private String number(@Nullable BigInteger value) {
    return value == null ? "" : isCsv ? value.toString() : MessageText.number(value);
  }

  @Override
  public void finish() throws IOException {
    String text =
        isCsv ? waiting.stream().map(Table::csv).collect(joining()) : Table.aligned(waiting);
    waiting.clear();
    out.write(text.getBytes(UTF_8));
    out.flush();
  }
}
