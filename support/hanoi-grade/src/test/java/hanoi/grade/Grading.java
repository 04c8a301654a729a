package hanoi.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Catalogue;
import hanoi.command.Providers;
import hanoi.command.console.Console;
import hanoi.grade.output.JsonLinesWriter;
import hanoi.grade.output.OutcomeWriter;
import hanoi.grade.output.SummaryWriter;
import hanoi.grade.rows.RowValues;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Grades rows with the real solvers. Rows and reports are written here with single quotes. */
final class Grading {
  private static final Catalogue CATALOGUE = Catalogue.of(Grading.class.getClassLoader());

  final Grader grader;
  final ByteArrayOutputStream out = new ByteArrayOutputStream();
  final RowValues layout;
  private final List<String> keys;
  private final boolean isGrouped;

  Grading() {
    this("", false);
  }

  /** Takes the value of --map, and the keys of --by or else of --keep. */
  Grading(String map, boolean isGrouped, String... keys) {
    this.keys = List.of(keys);
    this.isGrouped = isGrouped;
    Providers providers =
        new Providers(
            CATALOGUE, null, new Console(InputStream.nullInputStream(), out, System.err, ""));
    layout = new RowValues(map, this.keys);
    grader = new Grader(new Grader.Request(layout, this.keys, isGrouped, false), providers);
  }

  static byte[] bytes(String rows) {
    return rows.replace('\'', '"').getBytes(UTF_8);
  }

  List<String> grade(String rows) throws IOException {
    return grade(bytes(rows));
  }

  List<String> grade(byte[] rows) throws IOException {
    OutcomeWriter writer =
        isGrouped ? new SummaryWriter(out, keys, true) : new JsonLinesWriter(out, keys);
    grader.grade(new ByteArrayInputStream(rows), "-", false, writer);
    writer.finish();
    return out.toString(UTF_8).replace('"', '\'').lines().toList();
  }
}
