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
import hanoi.grade.rows.AnswerText;
import hanoi.grade.rows.Attempt;
import hanoi.grade.rows.Row;
import hanoi.grade.rows.RowLayout;
import hanoi.grade.rows.RowReader;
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
 * Grades each row as soon as it has been read. A bad row gets an error, and later rows are still
 * graded.
 */
final class Grader {
  /**
   * What the command line asks for.
   *
   * @param keys the keys or paths whose values each outcome carries
   * @param isGrouped whether those keys come from --by, and not from --keep
   */
  record Request(RowLayout layout, List<String> keys, boolean isGrouped, boolean isStrict) {}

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
  private final RowLayout layout;
  private final Providers providers;
  private final Multiset<String> verdicts = HashMultiset.create();
  private final Set<String> unseenKeys;

  Grader(Request request, Providers providers) {
    this.request = request;
    this.providers = providers;
    layout = request.layout;
    unseenKeys = new LinkedHashSet<>(request.keys);
    unseenKeys.addAll(layout.optionalMappedKeys()); // a wrong path would otherwise pass unnoticed
  }

  /**
   * Grades all rows of a file. If it is one of several files, its name starts each error message,
   * and is the id of each row that has no id.
   */
  void grade(InputStream in, String file, boolean isOneOfSeveral, OutcomeWriter out)
      throws IOException {
    RowReader rows = layout.open(in);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      for (Attempt attempt : layout.attemptsIn(row, file)) {
        Outcome outcome = outcome(attempt, file, isOneOfSeveral);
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

  private Outcome outcome(Attempt attempt, String file, boolean isOneOfSeveral) {
    Report report = null;
    String error = "";
    try {
      report = check(attempt);
    } catch (RuntimeException | OutOfMemoryError e) {
      error = (isOneOfSeveral ? file + ": " : "") + Failures.describe(e);
    }
    JsonNode id = layout.find(attempt, RowLayout.ID);
    List<JsonNode> values = new ArrayList<>();
    Outcome outcome =
        new Outcome(
            id.isMissingNode() && isOneOfSeveral ? TextNode.valueOf(file) : id,
            values,
            report,
            attempt.row().line(),
            error,
            layout.tokens(attempt));
    for (String key : request.keys) {
      JsonNode value = layout.find(attempt, key);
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
    unseenKeys.removeIf(key -> !layout.find(attempt, key).isMissingNode());
    return outcome;
  }

  private Report check(Attempt attempt) {
    layout.admit(attempt);
    for (String key : request.isGrouped ? request.keys : List.<String>of()) {
      RowLayout.checkUtf8(key, layout.find(attempt, key));
    }
    PuzzleRow settings = new PuzzleRow(key -> layout.find(attempt, key));
    PuzzleOptions options = settings.options();
    String pattern = settings.setting(RowLayout.ANSWER_PATTERN);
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
            pattern == null ? null : MovePattern.parse(RowLayout.ANSWER_PATTERN, pattern),
            request.isStrict);
    JsonNode answer = attempt.reply().answer();
    return attempt.reply().isCutOff()
        ? checker.checkCutOff(AnswerText.of(answer), AnswerText.hasThought(answer))
        : checker.check(AnswerText.of(answer));
  }
}
