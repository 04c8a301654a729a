package hanoi.test.mark;

import static java.util.Comparator.comparing;

import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Puzzle;
import hanoi.check.Audience;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.command.CheckerOptions;
import hanoi.command.Providers;
import hanoi.command.Sizes;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PuzzleFile;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.text.MessageText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exercise: the program gets a number of disks, and must print a shortest solution in any
 * wording.
 */
public final class ExerciseSuite implements Suite {
  private static final int SPARE_OUTPUT = 8 << 20;

  /** What a program may print for each move: enough for a sentence and a drawing of the pegs. */
  private static final int BYTES_FOR_A_MOVE = 400;

  private static final long MAX_MOVES = 1 << 21;

  /** An output that ignores the input is tried as a solution for up to this many disks. */
  private static final int MAX_DISKS_TO_TRY = 16;

  /**
   * Orders reports on one output: by verdict, then by most legal moves, then by nearness to the
   * goal. Unfinished and illegal count as one verdict.
   */
  static final Comparator<Report> BEST_FIRST =
      comparing(
              (Report report) ->
                  report.verdict() == Verdict.UNFINISHED ? Verdict.ILLEGAL : report.verdict())
          .thenComparing(report -> -report.legalMoves())
          .thenComparing(report -> report.remaining().orElse(BigInteger.ZERO));

  final PuzzleOptions options;
  private final List<Optional<MovePattern>> wordings; // empty means that the checker guesses
  private final Providers providers;
  private final List<Case> cases = new ArrayList<>();
  private final Map<Integer, List<Checker>> checkers = new HashMap<>(); // by size

  /**
   * In a class, only some students follow a given pattern, so the checker also guesses as usual.
   */
  public ExerciseSuite(
      Sizes sizes,
      PuzzleOptions options,
      @Nullable MovePattern pattern,
      boolean hasManyStudents,
      Providers providers) {
    this.options = options;
    wordings =
        pattern != null && hasManyStudents
            ? List.of(Optional.of(pattern), Optional.empty())
            : List.of(Optional.ofNullable(pattern));
    this.providers = providers;
    for (int disks = sizes.least(); disks <= sizes.most(); disks++) {
      shortest(disks); // throws now, before anything runs, if the size is too large
      cases.add(caseOf(disks));
    }
  }

  static Case caseOf(int disks) {
    return new Case(disks, MessageText.counted(disks, "disk"), disks + "\n");
  }

  /** A puzzle for each allowed goal. With --to=any, a tower may go to any peg but its own. */
  private List<Puzzle> puzzles(int disks) {
    PuzzleFile size = PuzzleFile.of(disks);
    if (!options.takesAnyTower()) {
      return List.of(options.resolve(size));
    }
    Puzzle usual = options.withoutGoal().resolve(size);
    if (!usual.start().isTower()) {
      return List.of(options.resolve(size));
    }
    return IntStream.iterate(usual.pegs(), peg -> peg > 0, peg -> peg - 1)
        .filter(peg -> peg != usual.start().pegOfLargest())
        .mapToObj(peg -> Puzzle.gather(usual.start(), peg).under(usual.rules()))
        .toList();
  }

  /** A strict checker of the puzzle for each pattern that the output may be written in. */
  private Stream<Checker> checkers(Puzzle puzzle, Catalogue catalogue) {
    Checker plain = Checker.of(puzzle, catalogue).advising(Audience.TEST);
    return wordings.stream()
        .map(pattern -> CheckerOptions.apply(plain, options, pattern.orElse(null), true));
  }

  private List<Checker> checkers(int disks) {
    return checkers.computeIfAbsent(
        disks,
        any ->
            puzzles(disks).stream()
                .flatMap(puzzle -> checkers(puzzle, providers.catalogueFor(puzzle)))
                .toList());
  }

  /**
   * Checks an output against each goal and wording, and returns the best report.
   *
   * @param reading changes each checker before it is used
   */
  Report check(int disks, String output, UnaryOperator<Checker> reading) {
    return checkers(disks).stream()
        .map(checker -> reading.apply(checker).check(output))
        .min(BEST_FIRST)
        .orElseThrow();
  }

  /**
   * Finds the number of disks that an output solves. It asks no solver, because that could be slow.
   * So every solution gets the verdict SOLVED, and none OPTIMAL.
   */
  OptionalInt sizeSolvedBy(String output) {
    Catalogue none = Catalogue.of(ClassLoader.getPlatformClassLoader());
    return IntStream.rangeClosed(1, MAX_DISKS_TO_TRY)
        .filter(
            disks ->
                puzzles(disks).stream()
                    .flatMap(puzzle -> checkers(puzzle, none))
                    .anyMatch(checker -> checker.check(output).verdict() == Verdict.SOLVED))
        .findFirst();
  }

  private long shortest(int disks) {
    BigInteger moves = checkers(disks).get(0).check("").shortest().orElse(null);
    if (moves == null || moves.compareTo(BigInteger.valueOf(MAX_MOVES)) > 0) {
      throw new BadInputException(
          "an exercise cannot have "
              + disks
              + " disks: "
              + (moves == null
                  ? "no solver knows the shortest solution"
                  : "the solution has over " + MAX_MOVES + " moves"));
    }
    return moves.longValueExact();
  }

  @Override
  public List<Case> cases() {
    return cases;
  }

  @Override
  public boolean isJudge() {
    return false;
  }

  @Override
  public Optional<Puzzle> puzzleOf(Case testCase) {
    return Optional.of(puzzles(testCase.number()).get(0));
  }

  @Override
  public long maxOutput(Case testCase) {
    return SPARE_OUTPUT
        + (cases.contains(testCase) ? BYTES_FOR_A_MOVE * shortest(testCase.number()) : 0);
  }

  @Override
  public Marker markerFor(Rerun program, Consumer<String> remarks) {
    return new ExerciseMarker(this, program, remarks);
  }
}
