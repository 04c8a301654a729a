package hanoi.grade;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hanoi.api.Puzzle;
import hanoi.check.Audience;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.command.CheckerOptions;
import hanoi.command.Failures;
import hanoi.command.Providers;
import hanoi.grade.output.Outcome;
import hanoi.grade.output.OutcomeWriter;
import hanoi.grade.rows.AnswerJson;
import hanoi.grade.rows.ReplyInRow;
import hanoi.grade.rows.Row;
import hanoi.grade.rows.RowReader;
import hanoi.grade.rows.RowValues;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.puzzle.PuzzleRow;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Grades each reply of each row, as soon as the row has been read. A bad row gets an error, and
 * later rows are still graded.
 */
final class Grader {
  /**
   * What the command line asks for.
   *
   * @param keys the keys or paths whose values each outcome carries
   * @param isGrouped whether those keys come from --by, and not from --keep
   */
  record Request(RowValues rowValues, List<String> keys, boolean isGrouped, boolean isStrict) {}

  /** The key under which a row gets its file's name, unless it has that key itself. */
  private static final String FILE = "file";

  /** The cache of checkers is limited to puzzles with this many disks in total. */
  private static final int MAX_CACHED_DISKS = 200_000;

  /** A checker's fixed memory, counted in the cache as this many disks. */
  private static final int WEIGHT_OF_CHECKER = 50;

  /** An experiment repeats its puzzles, and a checker works out the shortest count only once. */
  private final Cache<Puzzle, Checker> checkers =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MAX_CACHED_DISKS)
          .weigher((Puzzle puzzle, Checker checker) -> WEIGHT_OF_CHECKER + puzzle.disks())
          .build();

  private final Request request;
  private final RowValues rowValues;
  private final Providers providers;
  private final Multiset<String> verdicts = HashMultiset.create();
  private final Set<String> unseenKeys;

  Grader(Request request, Providers providers) {
    this.request = request;
    this.providers = providers;
    rowValues = request.rowValues;
    unseenKeys = new LinkedHashSet<>(request.keys);
    unseenKeys.addAll(
        rowValues.optionalMappedKeys()); // a wrong path would otherwise pass unnoticed
  }

  /**
   * Grades all rows of a file. If it is one of several files, its name starts each error message,
   * and is the id of each row that has no id.
   */
  void grade(InputStream in, String file, boolean isOneOfSeveral, OutcomeWriter out)
      throws IOException {
    RowReader rows = rowValues.open(in);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      for (ReplyInRow replyInRow : rowValues.repliesIn(row, file)) {
        Outcome outcome = outcome(replyInRow, file, isOneOfSeveral);
        verdicts.add(outcome.verdict());
        out.write(outcome);
      }
    }
  }

  boolean sawBadRow() {
    return verdicts.contains(Outcome.ERROR);
  }

  /** The keys that were asked for, but that no row has. */
  Set<String> unseenKeys() {
    return verdicts.isEmpty() ? Set.of() : unseenKeys;
  }

  /** The closing line, as in "3 rows: 2 optimal, 1 solved, ...". */
  String summary() {
    return MessageText.counted(verdicts.size(), "row")
        + ": "
        + Stream.concat(Stream.of(Verdict.values()).map(Verdict::label), Stream.of(Outcome.ERROR))
            .map(verdict -> verdicts.count(verdict) + " " + verdict)
            .collect(joining(", "));
  }

  private Outcome outcome(ReplyInRow replyInRow, String file, boolean isOneOfSeveral) {
    Report report = null;
    String error = "";
    try {
      report = check(replyInRow);
    } catch (RuntimeException | OutOfMemoryError e) {
      error = (isOneOfSeveral ? file + ": " : "") + Failures.describe(e);
    }
    JsonNode id = rowValues.find(replyInRow, RowValues.ID);
    List<JsonNode> values = new ArrayList<>();
    Outcome outcome =
        new Outcome(
            id.isMissingNode() && isOneOfSeveral ? TextNode.valueOf(file) : id,
            values,
            report,
            replyInRow.row().line(),
            error,
            rowValues.tokens(replyInRow));
    for (String key : request.keys) {
      JsonNode value = rowValues.find(replyInRow, key);
      if (value.isMissingNode()) {
        value =
            key.equals(FILE)
                ? TextNode.valueOf(file)
                : request.isGrouped ? outcome.reported(key) : value;
      }
      if (!value.isMissingNode()) {
        unseenKeys.remove(key);
      }
      values.add(value);
    }
    unseenKeys.removeIf(key -> !rowValues.find(replyInRow, key).isMissingNode());
    return outcome;
  }

  private Report check(ReplyInRow replyInRow) {
    rowValues.admit(replyInRow);
    for (String key : request.isGrouped ? request.keys : List.<String>of()) {
      RowValues.checkUtf8(key, rowValues.find(replyInRow, key));
    }
    PuzzleRow settings = new PuzzleRow(key -> rowValues.find(replyInRow, key));
    PuzzleOptions options = settings.options();
    String pattern = settings.setting(RowValues.ANSWER_PATTERN);
    Checker plain =
        checkers
            .asMap()
            .computeIfAbsent(
                options.resolve(settings.disks()),
                puzzle ->
                    Checker.of(puzzle, providers.catalogueFor(puzzle)).advising(Audience.GRADE));
    Checker checker =
        CheckerOptions.apply(
            plain,
            options,
            pattern == null ? null : MovePattern.parse(RowValues.ANSWER_PATTERN, pattern),
            request.isStrict);
    JsonNode answer = replyInRow.reply().answer();
    return replyInRow.reply().isCutOff()
        ? checker.checkCutOff(AnswerJson.of(answer), AnswerJson.hasThought(answer))
        : checker.check(AnswerJson.of(answer));
  }
}
