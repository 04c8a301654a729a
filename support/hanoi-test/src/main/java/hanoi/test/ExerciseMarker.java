package hanoi.test;

import static java.util.Comparator.comparing;

import com.google.common.base.Strings;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Marks one program's outputs in an exercise. Unlike {@code check}, it can run the program again:
 * with no input to see its prompt, and with more disks to see its wording.
 */
final class ExerciseMarker implements Suite.Marker {
  /** An output for this many disks is long enough to show a wording, and a base case's too. */
  private static final Suite.Case SAMPLE = ExerciseSuite.caseOf(4);

  private static final int SAMPLE_LINES = 100;

  /** Without input, many programs print just their prompt. */
  private static final Suite.Case NO_INPUT = new Suite.Case(0, "no input", "");

  /** A text that was checked, which is the output with or without a line end after its prompt. */
  private record Reading(String text, Report report) {}

  private final ExerciseSuite suite;
  private final Suite.Rerun program;
  private final Consumer<String> remarks;
  private final Map<Suite.Case, String> outputs = new HashMap<>();

  ExerciseMarker(ExerciseSuite suite, Suite.Rerun program, Consumer<String> remarks) {
    this.suite = suite;
    this.program = program;
    this.remarks = remarks;
  }

  @Override
  public Optional<Result> mark(Suite.Case tried, String output) throws IOException {
    int disks = tried.number();
    Reading reading = read(disks, output);
    Report report = reading.report;
    if (report.verdict() == Verdict.OPTIMAL) {
      String stated = report.wrongCount().orElse(null);
      if (stated != null) {
        remarks.accept(
            "on "
                + tried.name()
                + " it states the count "
                + MessageText.escaped(stated, 40)
                + ", but lists "
                + report.legalMoves());
      }
      return Optional.empty();
    }
    Result.Kind kind =
        report.verdict() == Verdict.UNREADABLE ? Result.Kind.UNREADABLE : Result.Kind.WRONG_ANSWER;
    String details =
        Excerpt.around("The output", reading.text, Math.max(1, report.lineOfInterest()), 0)
            + report;
    Optional<String> sameOutput = sameOutput(disks, output, report);
    return Optional.of(
        sameOutput.isPresent()
            ? Result.of(Result.Kind.WRONG_ANSWER, sameOutput.get(), details)
            : Result.of(kind, cause(report) + betterRemedy(report), details));
  }

  @Override
  public Optional<Result> markUnfinished(Suite.Case tried, String output) throws IOException {
    String wholeLines = output.substring(0, output.lastIndexOf('\n') + 1);
    Report report = read(tried.number(), wholeLines).report;
    boolean isBeyondRepair =
        report.verdict() == Verdict.ILLEGAL
            || (report.verdict() != Verdict.UNREADABLE && report.firstWastedMove().isPresent());
    return isBeyondRepair ? mark(tried, wholeLines) : Optional.empty();
  }

  private String outputFor(Suite.Case another) throws IOException {
    if (!outputs.containsKey(another)) {
      outputs.put(another, program.outputFor(another));
    }
    return Objects.requireNonNull(outputs.get(another));
  }

  /**
   * An output that does not pass as it is gets more tries, and the best counts. One line shows no
   * wording, so it is read as the program's output for 4 disks is. And a prompt gets its line end.
   */
  private Reading read(int disks, String output) throws IOException {
    Reading plain = new Reading(output, suite.check(disks, output, UnaryOperator.identity()));
    if (plain.report.verdict() == Verdict.OPTIMAL || output.isBlank()) {
      return plain;
    }
    List<Reading> tries = new ArrayList<>();
    String sample = suite.options.holdsPosition() ? output : outputFor(SAMPLE);
    for (String prompt :
        new LinkedHashSet<>(
            List.of("", promptOf(sample), Strings.commonPrefix(output, outputFor(NO_INPUT))))) {
      String text = endLineAfter(prompt, output);
      tries.add(new Reading(text, suite.check(disks, text, UnaryOperator.identity())));
      if (!suite.options.holdsPosition()) {
        String sampleText = endLineAfter(prompt, sample);
        Report model = checkSample(sampleText);
        UnaryOperator<Checker> asInSample = checker -> readingAs(model, checker);
        Report worded = suite.check(disks, text, asInSample);
        tries.add(new Reading(text, worded));
        if (disks < SAMPLE.number()
            && model.verdict() == Verdict.OPTIMAL
            && worded.verdict() != Verdict.OPTIMAL) {
          String moves =
              new MoveLines(sampleText, model, this::checkSample).withoutOtherLines(text);
          tries.add(new Reading(text, suite.check(disks, moves, asInSample)));
        }
      }
    }
    return Collections.min(tries, comparing(Reading::report, ExerciseSuite.BEST_FIRST));
  }

  private Report checkSample(String text) {
    return suite.check(SAMPLE.number(), text, UnaryOperator.identity());
  }

  /** Makes a checker read by the pattern and the pegs' names that another report found. */
  private static Checker readingAs(Report model, Checker checker) {
    if (model.legalMoves() == 0) {
      return checker;
    }
    Checker worded = model.pattern().map(checker::withPattern).orElse(checker);
    return switch (model.pegNames().get(0)) {
      case "0" -> worded.withFirstPeg(0);
      case "1", "A" -> worded;
      default -> worded.withPegNames(model.pegNames());
    };
  }

  /**
   * What stands before a move on the line of the prompt. The first move of a solution comes again
   * on a line of its own, which shows where the prompt ends.
   */
  private static String promptOf(String output) {
    List<String> lines = output.lines().limit(SAMPLE_LINES).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      OptionalInt move =
          lines.stream()
              .skip(i + 1L)
              .filter(later -> !later.isBlank() && line.endsWith(later))
              .mapToInt(String::length)
              .max();
      if (move.isPresent()) {
        return output.substring(0, output.indexOf(line) + line.length() - move.getAsInt());
      }
    }
    return "";
  }

  /** As a user's Enter key would. */
  private static String endLineAfter(String prompt, String output) {
    return prompt.isEmpty() || prompt.endsWith("\n") || !output.startsWith(prompt)
        ? output
        : prompt + "\n" + output.substring(prompt.length());
  }

  /** The cause, if the output does not depend on the number of disks. */
  private Optional<String> sameOutput(int disks, String output, Report report) throws IOException {
    Suite.Case other = disks == SAMPLE.number() ? ExerciseSuite.caseOf(disks + 1) : SAMPLE;
    if (output.isBlank() || suite.options.holdsPosition() || !output.equals(outputFor(other))) {
      return Optional.empty();
    }
    OptionalInt size = suite.sizeSolvedBy(output);
    String same = "it prints the same for every input";
    if (size.isPresent()) {
      return Optional.of(
          same
              + ", and that solves "
              + MessageText.counted(size.getAsInt(), "disk")
              + "; it must read the number of disks");
    }
    return Optional.of(
        same
            + (report.legalMoves() > 0
                ? "; " + cause(report)
                : ", and no move that can be played; it gets the number of disks, and no answer if it asks for more"));
  }

  /** A few lines cannot show which option would make them readable, but a longer output may. */
  private String betterRemedy(Report report) throws IOException {
    if (report.verdict() != Verdict.UNREADABLE || suite.options.holdsPosition()) {
      return "";
    }
    Report longer = read(SAMPLE.number(), outputFor(SAMPLE)).report;
    return longer
        .remedy()
        .filter(remedy -> longer.line().isEmpty())
        .filter(remedy -> !report.remedy().equals(Optional.of(remedy)))
        .map(remedy -> "; to judge by a longer output: " + remedy)
        .orElse("");
  }

  /** All that the report says of a failure, in one line. */
  private static String cause(Report report) {
    StringJoiner cause = new StringJoiner("; ").add(report.explanation());
    report
        .firstWastedMove()
        .ifPresent(move -> cause.add("move " + move + " is the first that is wasted"));
    report.notes().forEach(cause::add);
    return cause.toString();
  }
}
