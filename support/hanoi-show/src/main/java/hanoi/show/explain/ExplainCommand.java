package hanoi.show.explain;

import hanoi.api.BadInputException;
import hanoi.api.Count;
import hanoi.api.Optimality;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleCommand;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.puzzle.PegNames;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;

/** {@code hanoi explain}: the recursion behind any solver's moves. */
public final class ExplainCommand extends PuzzleCommand {
  /** The most disks for which a tree is made. */
  private static final int MAX_DISKS = 64;

  private static final int PLAN_ROWS_AT_EACH_END = 10;

  private static final Option DEPTH =
      new Option("--depth", "D", "open D levels of the tree (default: what fits)");
  private static final Option MOVE =
      new Option("--move", "K", "show where move K stands in the tree");

  public ExplainCommand() {
    super("explain", "PUZZLE", "show the recursion behind the moves", DEPTH, MOVE, Option.JSON);
  }

  @Override
  public String details() {
    return """
        For a tower, it gives the steps of the recursion, why no solution is shorter,
        and how to count the moves. For scattered disks that go to a tower on three
        pegs, it gives a plan: where each disk must go, and how many moves that takes.
        A tree of the moves follows, in which each line is a stretch of consecutive
        moves. Above 64 disks there is no tree, and so no --depth, --move or --json.
        """;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(DEPTH, MOVE);
    int depth = arguments.number(DEPTH).min(BigInteger.valueOf(MAX_DISKS)).intValue();
    BigInteger move = arguments.number(MOVE);
    if (arguments.has(MOVE) && move.signum() == 0) {
      throw new BadInputException("there is no move 0; moves count from 1");
    }
    PuzzleInput input = new PuzzleInput(arguments, console);
    Puzzle puzzle = input.playable();
    PegNames names = input.options().pegNames();
    if (puzzle.disks() > MAX_DISKS) {
      for (Option option : List.of(DEPTH, MOVE, Option.JSON)) {
        if (arguments.has(option)) {
          throw new BadInputException(
              "%s needs the tree of moves, which is made for at most %s disks, not %s"
                  .formatted(option.flag(), MAX_DISKS, puzzle.disks()));
        }
      }
      printWords(withoutTree(puzzle, providers, names), console);
      return ExitStatus.DONE;
    }
    Solution solution = providers.solveForCount(puzzle, Purpose.MOVES);
    Stretch whole = Stretch.whole(solution);
    arguments.checkOffset(MOVE, Count.of(whole.moves()));

    Opening opening;
    if (arguments.has(MOVE)) {
      opening = new Opening(MAX_DISKS, move);
    } else {
      opening = arguments.has(DEPTH) ? new Opening(depth, null) : Outline.defaultOpening(whole);
    }
    List<Plan.Step> plan = Plan.of(puzzle, whole);
    if (arguments.has(Option.JSON)) {
      new JsonOutline(opening, names, plan).write(whole, console.stdout());
      return ExitStatus.DONE;
    }
    boolean hasWords = !arguments.has(MOVE);
    if (hasWords) {
      printWords(
          Lesson.of(puzzle, solution, providers.catalogue(), names)
              .map(lesson -> lesson + "\n")
              .orElseGet(() -> new Reasons(puzzle, names).of(whole, plan)),
          console);
    }
    Outline.of(whole, opening, hasWords && !plan.isEmpty())
        .write(names, console.needsAscii(), console::print);
    return ExitStatus.DONE;
  }

  /** Explains a puzzle that has too many disks for a tree, by its lesson or its plan alone. */
  private static String withoutTree(Puzzle puzzle, Providers providers, PegNames names) {
    if (puzzle.isSolvedBy(puzzle.start())) {
      return "The disks already stand on the goal.\n";
    }
    boolean hasPlan = Plan.appliesTo(puzzle) && puzzle.rules().isStandard();
    if (!hasPlan && !puzzle.isTowerToTower()) {
      throw tooLarge(puzzle);
    }
    Solution solution = providers.solveForCount(puzzle, Purpose.MOVES);
    if (solution.optimality() == Optimality.UNKNOWN) {
      throw tooLarge(puzzle); // such a solver may count by playing every move
    }
    if (!hasPlan) {
      return Lesson.of(puzzle, solution, providers.catalogue(), names)
          .orElseThrow(() -> tooLarge(puzzle));
    }
    BigInteger count = solution.count().toBigInteger();
    List<Plan.Step> ends = Plan.endsOf(puzzle, count, PLAN_ROWS_AT_EACH_END);
    if (ends.isEmpty()) {
      throw tooLarge(puzzle);
    }
    return new Reasons(puzzle, names).ofEnds(ends, count);
  }

  private static BadInputException tooLarge(Puzzle puzzle) {
    return new BadInputException(
        ("this puzzle has %s disks, and above %s only shortest solutions of two kinds are explained:"
                + " a tower under the standard rules, or on three pegs under adjacent or cyclic;"
                + " and scattered disks that go to a tower on three pegs under the standard rules")
            .formatted(puzzle.disks(), MAX_DISKS));
  }

  private static void printWords(String text, Console console) {
    console.print(console.needsAscii() ? text.replace('·', '*') : text);
  }
}
