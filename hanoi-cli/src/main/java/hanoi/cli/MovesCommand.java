package hanoi.cli;

import static hanoi.command.Option.PATTERN;

import hanoi.api.MoveSink;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.SinkRequest;
import hanoi.api.Solution;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleCommand;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.format.MovePattern;
import java.io.IOException;
import java.math.BigInteger;

/** {@code hanoi moves}: writes the moves of a shortest solution as the solver makes them. */
public final class MovesCommand extends PuzzleCommand {
  static final Option FORMAT =
      new Option("--format", "NAME", "how to write the moves (default: pairs)");
  private static final Option SKIP = new Option("--skip", "K", "leave out the first K moves");
  private static final Option LIMIT = new Option("--limit", "M", "write at most M moves");

  public MovesCommand() {
    super("moves", "PUZZLE", "list the moves of a shortest solution", FORMAT, PATTERN, SKIP, LIMIT);
  }

  @Override
  public String details() {
    return """
        The formats are pairs, json, triples, words and positions. Plug-ins can add
        more, and hanoi solvers shows a sample of each. For a wording of your own, give
        --pattern instead. It needs {to}, and {from} or {disk}; {step} is the number of
        the move. The numbers for --skip and --limit may have any number of digits.
        """;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(FORMAT, PATTERN);
    BigInteger skip = arguments.number(SKIP);
    BigInteger limit = arguments.number(LIMIT);
    MovePattern pattern = arguments.pattern(PATTERN);
    PuzzleInput input = new PuzzleInput(arguments, console);
    Puzzle puzzle = input.playable();
    Solution solution = providers.solve(puzzle, Purpose.MOVES);
    SinkRequest request = input.sinkRequest(puzzle).skipping(solution, skip);
    try {
      MoveSink sink =
          pattern != null
              ? pattern.open(request)
              : providers.format(arguments.text(FORMAT, "pairs")).open(request);
      if (arguments.has(LIMIT)) {
        solution.play(skip, limit, sink);
      } else {
        solution.play(skip, sink);
      }
      sink.finish();
    } catch (IllegalArgumentException e) {
      // --skip may be past the end. That is checked only now, because some solvers can count
      // their moves only by making them all.
      arguments.checkOffset(SKIP, solution.count());
      throw e;
    }
    return ExitStatus.DONE;
  }
}
