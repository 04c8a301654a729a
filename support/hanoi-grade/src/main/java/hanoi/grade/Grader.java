package hanoi.grade;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.api.SelectionException;
import hanoi.check.Verdict;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Replay;
import hanoi.check.report.Findings;
import hanoi.check.scan.ReadingOptions;
import hanoi.command.Providers;
import hanoi.grade.output.Outcome;
import hanoi.grade.output.OutcomeWriter;
import hanoi.grade.rows.Row;
import hanoi.grade.rows.RowLayout;
import hanoi.grade.rows.RowReader;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.puzzle.PuzzleRow;
import hanoi.io.text.JsonValue;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Answers each row as soon as it has arrived. A bad row gets an error, and the rest go on. */
final class Grader {
  /**
   * What is asked of each row.
   *
   * @param keys the keys or paths whose values each outcome carries
   * @param isGrouped whether the outcomes are grouped by those, and not listed
   */
  record Request(RowLayout layout, List<String> keys, boolean isGrouped, boolean isStrict) {}

  private final Request request;
  private final RowLayout layout;
  private final Providers providers;
  private final Multiset<String> verdicts = HashMultiset.create();
  private final Set<String> unseenKeys;

  Grader(Request request, Providers providers) {
    this.request = request;
    this.providers = providers;
    layout = request.layout;
    unseenKeys = new LinkedHashSet<>(request.keys);
  }

  void grade(InputStream in, OutcomeWriter out) throws IOException {
    RowReader rows = layout.open(in);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      Outcome outcome = outcome(row);
      verdicts.add(outcome.verdict());
      out.write(outcome);
    }
    out.finish();
  }

  boolean sawBadRow() {
    return verdicts.contains(Outcome.ERROR);
  }

  /** The keys that were asked for, but that no row has. */
  Set<String> unseenKeys() {
    return verdicts.isEmpty() ? Set.of() : unseenKeys;
  }

  /** The number of each verdict. */
  String summary() {
    return MessageText.counted(verdicts.size(), "row")
        + ": "
        + Stream.concat(Stream.of(Verdict.values()).map(Verdict::label), Stream.of(Outcome.ERROR))
            .map(verdict -> verdicts.count(verdict) + " " + verdict)
            .collect(joining(", "));
  }

  private Outcome outcome(Row row) {
    Findings findings = null;
    String error = "";
    try {
      findings = check(row);
    } catch (BadInputException | SelectionException e) {
      error = String.valueOf(e.getMessage());
    } catch (Throwable e) { // the heap ran out, or a plug-in threw
      error = providers.explain(e);
    }
    List<JsonValue> values = new ArrayList<>();
    Outcome outcome =
        new Outcome(
            Objects.requireNonNullElse(layout.find(row, "id"), JsonValue.Literal.NULL),
            values,
            findings,
            row.line,
            error);
    for (String key : request.keys) {
      JsonValue value = layout.find(row, key);
      if (value == null && request.isGrouped) {
        value = outcome.reported(key);
      }
      if (value != null) {
        unseenKeys.remove(key);
      }
      values.add(Objects.requireNonNullElse(value, JsonValue.Literal.NULL));
    }
    return outcome;
  }

  private Findings check(Row row) throws IOException {
    layout.check(row);
    for (String key : request.isGrouped ? request.keys : List.<String>of()) {
      RowLayout.checkDecoded(
          key, Objects.requireNonNullElse(layout.find(row, key), JsonValue.Literal.NULL));
    }
    PuzzleRow settings = new PuzzleRow(key -> layout.find(row, key));
    PuzzleOptions options = settings.options();
    Puzzle puzzle = options.resolve(settings.disks());
    String pattern = settings.setting("answer_pattern");
    ReadingOptions reading =
        ReadingOptions.of(
            options,
            pattern == null ? null : MovePattern.parse("answer_pattern", pattern),
            request.isStrict);
    Distances distances = CheckCommand.distances(puzzle, providers);
    return Findings.of(
        new StringReader(layout.answer(row)), distances, reading, Replay.Recording.NOTHING);
  }
}
