package hanoi.test;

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
final class ExerciseSuite implements Suite {
  private static final int SPARE_OUTPUT = 8 << 20;

  /** Enough for a sentence and a picture. */
  private static final int BYTES_FOR_A_MOVE = 400;

  private static final long MAX_MOVES = 1 << 21;

  /** The most disks that a program is suspected of having built in. */
  private static final int MAX_FIXED_DISKS = 16;

  /** Of two readings of an output that fail, the truer is the one that gets further. */
  static final Comparator<Report> BEST_FIRST =
      comparing(
              (Report report) ->
                  report.verdict() == Verdict.UNFINISHED ? Verdict.ILLEGAL : report.verdict())
          .thenComparing(report -> -report.legalMoves())
          .thenComparing(report -> report.remaining().orElse(BigInteger.ZERO));

  final PuzzleOptions options;
  private final List<Optional<MovePattern>> wordings; // an empty one stands for any
  private final Providers providers;
  private final List<Case> cases = new ArrayList<>();
  private final Map<Integer, List<Checker>> checkers = new HashMap<>(); // by size

  /** In a class, a pattern is one more wording to try, since it will be only some students'. */
  ExerciseSuite(
      Sizes sizes,
      PuzzleOptions options,
      @Nullable MovePattern pattern,
      boolean isClass,
      Providers providers) {
    this.options = options;
    wordings =
        pattern != null && isClass
            ? List.of(Optional.of(pattern), Optional.empty())
            : List.of(Optional.ofNullable(pattern));
    this.providers = providers;
    for (int disks = sizes.least(); disks <= sizes.most(); disks++) {
      shortest(disks); // what cannot be judged is refused before anything runs
      cases.add(caseOf(disks));
    }
  }

  static Case caseOf(int disks) {
    return new Case(disks, MessageText.counted(disks, "disk"), disks + "\n");
  }

  /** One for each goal. For a tower, "any" means any other peg, or doing nothing would be right. */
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

  /** One for each wording. */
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
   * The report of the goal and the wording that fit an output best. Each checker may be changed
   * first.
   */
  Report check(int disks, String output, UnaryOperator<Checker> reading) {
    return checkers(disks).stream()
        .map(checker -> reading.apply(checker).check(output))
        .min(BEST_FIRST)
        .orElseThrow();
  }

  /**
   * The number of disks that an output solves. No solver is asked, since that could take a search.
   */
  OptionalInt sizeSolvedBy(String output) {
    Catalogue none = Catalogue.of(ClassLoader.getPlatformClassLoader());
    return IntStream.rangeClosed(1, MAX_FIXED_DISKS)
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
  public boolean isJudge() {
    return false;
  }

  @Override
  public Optional<Puzzle> puzzleOf(Case tried) {
    return Optional.of(puzzles(tried.number()).get(0));
  }

  @Override
  public long maxOutput(Case tried) {
    return SPARE_OUTPUT + (cases.contains(tried) ? BYTES_FOR_A_MOVE * shortest(tried.number()) : 0);
  }

  @Override
  public Marker markerFor(Rerun program, Consumer<String> remarks) {
    return new ExerciseMarker(this, program, remarks);
  }
}
