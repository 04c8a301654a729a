package hanoi.test;

import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.check.Verdict;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Replay;
import hanoi.check.replay.Waste;
import hanoi.check.report.Findings;
import hanoi.check.report.TextReport;
import hanoi.check.scan.ReadingOptions;
import hanoi.command.Providers;
import hanoi.command.Sizes;
import hanoi.io.format.MovePattern;
import hanoi.io.picture.Screen;
import hanoi.io.puzzle.PuzzleFile;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An exercise: the program gets a number of disks, and must print a shortest solution in any
 * wording.
 */
final class ExerciseSuite implements Suite {
  /** An output for this many disks is long enough to show a wording, and a base case's too. */
  private static final int DISKS_TO_LEARN_FROM = 4;

  private static final int SPARE_OUTPUT = 8 << 20;

  /** Enough for a sentence and a picture. */
  private static final int BYTES_FOR_A_MOVE = 400;

  private static final long MAX_MOVES = 1 << 21;

  private final PuzzleOptions puzzleOptions;
  private final ReadingOptions given;
  private final Providers providers;
  private final List<Case> cases = new ArrayList<>();
  private final Map<Integer, Distances> distances = new HashMap<>(); // by size

  ExerciseSuite(
      Sizes sizes,
      PuzzleOptions puzzleOptions,
      @Nullable MovePattern pattern,
      Providers providers) {
    this.puzzleOptions = puzzleOptions;
    this.providers = providers;
    given = ReadingOptions.of(puzzleOptions, pattern, true);
    for (int disks = sizes.least(); disks <= sizes.most(); disks++) {
      shortest(disks); // what cannot be judged is refused before anything runs
      cases.add(caseOf(disks));
    }
  }

  private static Case caseOf(int disks) {
    return new Case(disks, MessageText.counted(disks, "disk"), disks + "\n");
  }

  private Distances distances(int disks) {
    return distances.computeIfAbsent(
        disks,
        any -> {
          Puzzle puzzle = puzzleOptions.resolve(PuzzleFile.of(disks));
          providers.checkAccepted(puzzle);
          return new Distances(puzzle, providers::solversFor);
        });
  }

  private long shortest(int disks) {
    BigInteger moves = distances(disks).shortest();
    if (moves == null || moves.compareTo(BigInteger.valueOf(MAX_MOVES)) > 0) {
      throw new BadInputException(
          "an exercise cannot have "
              + disks
              + " disks: "
              + (moves == null
                  ? "no solver knows their least count"
                  : "they take over " + MAX_MOVES + " moves"));
    }
    return moves.longValueExact();
  }

  @Override
  public List<Case> cases() {
    return cases;
  }

  @Override
  public long maxOutput(Case tried) {
    return SPARE_OUTPUT + BYTES_FOR_A_MOVE * shortest(tried.number());
  }

  private Findings check(int disks, String output, ReadingOptions options) throws IOException {
    return Findings.of(
        new StringReader(output), distances(disks), options, Replay.Recording.NOTHING);
  }

  @Override
  public Marker markerFor(Rerun program, Consumer<String> warnings) {
    return new Marker() {
      private @Nullable Findings longer; // on an output that is long enough to learn from
      private boolean hasTriedLonger;

      @Override
      public Optional<Result> mark(Case tried, String output) throws IOException {
        Findings findings = check(tried.number(), output, given);
        if (findings.verdict() != Verdict.OPTIMAL
            && !hasTriedLonger
            && !puzzleOptions.holdsPosition()) {
          hasTriedLonger = true;
          Optional<String> text = program.outputFor(caseOf(DISKS_TO_LEARN_FROM));
          longer = text.isEmpty() ? null : check(DISKS_TO_LEARN_FROM, text.get(), given);
        }
        // One line shows no pattern, so the wording is taken from the longer output.
        if (findings.verdict() != Verdict.OPTIMAL
            && longer != null
            && longer.reading().firstLine() > 0) {
          findings = check(tried.number(), output, longer.reading().form().options());
        }
        if (findings.verdict() == Verdict.OPTIMAL) {
          return Optional.empty();
        }
        // A longer output also gives better advice on why none can be read.
        boolean areBothUnreadable =
            findings.verdict() == Verdict.UNREADABLE
                && longer != null
                && longer.verdict() == Verdict.UNREADABLE;
        return Optional.of(
            failure(findings, longer != null && areBothUnreadable ? longer : findings, output));
      }
    };
  }

  private static Result failure(Findings findings, Findings explained, String output) {
    Fault fault = findings.reading().fault();
    Waste waste = findings.waste();
    long line =
        fault != null ? fault.line() : waste != null ? waste.line() : findings.reading().lastLine();
    String details =
        Excerpt.around("The output", output, Math.max(1, line), 0)
            + TextReport.of(findings, Screen.PLAIN);
    return Result.of(
        findings.verdict() == Verdict.UNREADABLE
            ? Result.Kind.UNREADABLE
            : Result.Kind.WRONG_ANSWER,
        TextReport.explanation(explained),
        details);
  }
}
