package hanoi.grade.output;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import hanoi.check.Ending;
import hanoi.check.Report;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The result for one answer: either a report, or an error that kept the answer from being checked.
 *
 * @param id its row's id, or its file's name
 * @param kept the values of the paths that --keep or --by names, in the order in which the paths
 *     were given
 * @param line where its row starts, or 0 for a file
 * @param tokens the output tokens that the model spent on the answer, if its row says
 */
public record Outcome(
    JsonNode id,
    List<JsonNode> kept,
    @Nullable Report report,
    long line,
    String error,
    OptionalLong tokens) {
  public static final String ERROR = "error";

  private static final String EMPTY_FOLDER = "the folder is empty";

  public static Outcome ofFile(String name, Report report) {
    return new Outcome(TextNode.valueOf(name), List.of(), report, 0, "", OptionalLong.empty());
  }

  public static Outcome ofUnreadFile(String name, String error) {
    return new Outcome(TextNode.valueOf(name), List.of(), null, 0, error, OptionalLong.empty());
  }

  public static Outcome ofEmptyFolder(String name) {
    return ofUnreadFile(name, EMPTY_FOLDER);
  }

  /** Its verdict's name in reports, or else "no answer" or "error". */
  public String verdict() {
    if (report != null) {
      return report.verdict().label();
    }
    return error.equals(EMPTY_FOLDER) ? "no answer" : ERROR;
  }

  /**
   * The report's verdict, ending, reason or objection, for a summary to group by; missing for any
   * other key.
   */
  public JsonNode reported(String key) {
    Optional<Report> found = Optional.ofNullable(report);
    return switch (key) {
      case "verdict" -> TextNode.valueOf(verdict());
      case "ending" ->
          TextNode.valueOf(found.flatMap(Report::ending).map(Ending::label).orElse(""));
      case "reason" -> TextNode.valueOf(found.flatMap(Report::reason).orElse(""));
      case "objection" -> TextNode.valueOf(found.flatMap(Report::objection).orElse(""));
      default -> MissingNode.getInstance();
    };
  }
}
