package hanoi.grade.output;

import hanoi.check.Ending;
import hanoi.check.replay.Fault;
import hanoi.check.report.Findings;
import hanoi.io.text.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one answer among many: findings, or an error that kept it from being checked.
 *
 * @param id its row's id, or its file's name
 * @param kept the values of the keys that were asked for, in order
 * @param line where its row starts, or 0 for a file
 */
public record Outcome(
    JsonValue id, List<JsonValue> kept, @Nullable Findings findings, long line, String error) {
  public static final String ERROR = "error";

  public static Outcome ofFile(String name, Findings findings) {
    return new Outcome(new JsonValue.Text(name), List.of(), findings, 0, "");
  }

  public static Outcome ofUnreadFile(String name, String error) {
    return new Outcome(new JsonValue.Text(name), List.of(), null, 0, error);
  }

  /** Its verdict's name in reports, or "error". */
  public String verdict() {
    return findings == null ? ERROR : findings.verdict().label();
  }

  /** The report's verdict, ending or reason, for a summary to group by; null for any other key. */
  public @Nullable JsonValue reported(String key) {
    Ending ending = findings == null ? null : findings.reading().ending();
    Fault fault = findings == null ? null : findings.reading().fault();
    return switch (key) {
      case "verdict" -> new JsonValue.Text(verdict());
      case "ending" -> ending == null ? JsonValue.Literal.NULL : new JsonValue.Text(ending.label());
      case "reason" -> fault == null ? JsonValue.Literal.NULL : new JsonValue.Text(fault.reason());
      default -> null;
    };
  }
}
