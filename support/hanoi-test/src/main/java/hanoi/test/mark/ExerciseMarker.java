package hanoi.test.mark;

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
 * Marks one program's outputs in an exercise. Unlike {@code check}, it can run the program again. A
 * run with no input shows the prompt, and a run with 4 disks, the <em>sample</em>, shows the
 * wording.
 */
final class ExerciseMarker implements Suite.Marker {
  /** Four disks take enough moves to show a wording, even if the smallest disk has its own. */
  private static final Suite.Case SAMPLE = ExerciseSuite.caseOf(4);

  private static final int SAMPLE_LINES = 100;

  /** Without input, many programs print just their prompt. */
  private static final Suite.Case NO_INPUT = new Suite.Case(0, "no input", "");

  /** An output, perhaps with a line break added after its prompt, and the report on it. */
  private record CheckedText(String text, Report report) {}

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
  public Optional<Result> mark(Suite.Case testCase, String output) throws IOException {
    int disks = testCase.number();
    CheckedText reading = checkBestReading(disks, output);
    Report report = reading.report;
    if (report.verdict() == Verdict.OPTIMAL) {
      String stated = report.wrongCount().orElse(null);
      if (stated != null) {
        remarks.accept(
            "on "
                + testCase.name()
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
    Optional<String> ignoredInput = ignoredInput(disks, output, report);
    return Optional.of(
        ignoredInput.isPresent()
            ? Result.of(Result.Kind.WRONG_ANSWER, ignoredInput.get(), details)
            : Result.of(kind, cause(report) + adviceFromSample(report), details));
  }

  @Override
  public Optional<Result> markInterrupted(Suite.Case testCase, String output) throws IOException {
    String wholeLines = output.substring(0, output.lastIndexOf('\n') + 1);
    Report report = checkBestReading(testCase.number(), wholeLines).report;
    boolean isBeyondRepair =
        report.verdict() == Verdict.ILLEGAL
            || (report.verdict() != Verdict.UNREADABLE && report.firstWastedMove().isPresent());
    return isBeyondRepair ? mark(testCase, wholeLines) : Optional.empty();
  }

  private String outputFor(Suite.Case another) throws IOException {
    if (!outputs.containsKey(another)) {
      outputs.put(another, program.outputFor(another));
    }
    return Objects.requireNonNull(outputs.get(another));
  }

  /**
   * Checks an output. If it does not pass as it is, it is checked again in three ways, and the best
   * report counts: with a line break after the prompt, with the sample's wording, and without the
   * lines that the sample shows to be drawings.
   */
  private CheckedText checkBestReading(int disks, String output) throws IOException {
    CheckedText plain =
        new CheckedText(output, suite.check(disks, output, UnaryOperator.identity()));
    if (plain.report.verdict() == Verdict.OPTIMAL || output.isBlank()) {
      return plain;
    }
    List<CheckedText> readings = new ArrayList<>();
    String sample = suite.options.holdsPosition() ? output : outputFor(SAMPLE);
    for (String prompt :
        new LinkedHashSet<>(
            List.of("", promptOf(sample), Strings.commonPrefix(output, outputFor(NO_INPUT))))) {
      String text = withLineBreakAfter(prompt, output);
      readings.add(new CheckedText(text, suite.check(disks, text, UnaryOperator.identity())));
      if (!suite.options.holdsPosition()) {
        String sampleText = withLineBreakAfter(prompt, sample);
        Report sampleReport = checkSample(sampleText);
        UnaryOperator<Checker> asInSample = checker -> withWordingOf(sampleReport, checker);
        Report worded = suite.check(disks, text, asInSample);
        readings.add(new CheckedText(text, worded));
        if (disks < SAMPLE.number()
            && sampleReport.verdict() == Verdict.OPTIMAL
            && worded.verdict() != Verdict.OPTIMAL) {
          String moves =
              new MoveLines(sampleText, sampleReport, this::checkSample).withoutOtherLines(text);
          readings.add(new CheckedText(text, suite.check(disks, moves, asInSample)));
        }
      }
    }
    return Collections.min(readings, comparing(CheckedText::report, ExerciseSuite.BEST_FIRST));
  }

  private Report checkSample(String text) {
    return suite.check(SAMPLE.number(), text, UnaryOperator.identity());
  }

  /** Gives a checker the pattern and the peg names that were found in the sample. */
  private static Checker withWordingOf(Report sampleReport, Checker checker) {
    if (sampleReport.legalMoves() == 0) {
      return checker;
    }
    Checker worded = sampleReport.pattern().map(checker::withPattern).orElse(checker);
    return switch (sampleReport.pegNames().get(0)) {
      case "0" -> worded.withFirstPeg(0);
      case "1", "A" -> worded;
      default -> worded.withPegNames(sampleReport.pegNames());
    };
  }

  /**
   * Returns the output up to the end of a prompt that shares its line with the first move, or "".
   * The same move comes again later on a line of its own, which shows where the prompt ends.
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

  /**
   * Inserts a line break after the prompt. On a terminal, the user's Enter key makes that break.
   */
  private static String withLineBreakAfter(String prompt, String output) {
    return prompt.isEmpty() || prompt.endsWith("\n") || !output.startsWith(prompt)
        ? output
        : prompt + "\n" + output.substring(prompt.length());
  }

  /** Returns a message if the program prints the same for another number of disks. */
  private Optional<String> ignoredInput(int disks, String output, Report report)
      throws IOException {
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
                : ", and no legal move; its only input is the number of disks, so it gets no answer if it asks for more"));
  }

  /** For an unreadable output, returns the option that would make the sample readable, or "". */
  private String adviceFromSample(Report report) throws IOException {
    if (report.verdict() != Verdict.UNREADABLE || suite.options.holdsPosition()) {
      return "";
    }
    Report longer = checkBestReading(SAMPLE.number(), outputFor(SAMPLE)).report;
    return longer
        .remedy()
        .filter(remedy -> longer.line().isEmpty())
        .filter(remedy -> !report.remedy().equals(Optional.of(remedy)))
        .map(remedy -> "; its output for 4 disks suggests this: " + remedy)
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
