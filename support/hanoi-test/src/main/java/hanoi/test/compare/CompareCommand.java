package hanoi.test.compare;

import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Solver;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleCommand;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** {@code hanoi compare}: gives one puzzle to every solver, and reports how each did. */
public final class CompareCommand extends PuzzleCommand {
  private static final Option TIME_LIMIT =
      new Option("--time-limit", "SECONDS", "the time for each solver (default: 10)");

  public CompareCommand() {
    super(
        "compare",
        "PUZZLE",
        "check and time every solver on one puzzle",
        TIME_LIMIT,
        Option.MOD,
        Option.JSON,
        Option.CSV);
  }

  @Override
  public String details() {
    return """
        Each solver, built in or added, gets a row with its count, the seconds that it
        takes to count, the moves that it lists in a second, and one of these results:
          verified  Its moves are legal, reach the goal, and are as many as it counts.
          counted   It gave a count, but there are too many moves to replay.
          refused   It does not take this puzzle.
          too slow  It did not finish within the time limit.
          wrong     Its moves or its count are wrong, or it failed.
        The exit status is 1 if a solver is wrong, or if counts contradict each other.
        Here --solver only puts that solver's row first.
        """;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(Option.JSON, Option.CSV);
    Duration timeLimit = arguments.seconds(TIME_LIMIT, "10");
    BigInteger modulus = arguments.modulus();
    PuzzleInput input = new PuzzleInput(arguments, console);
    Task.PuzzleData puzzle = Task.PuzzleData.of(input.resolve(input.file()));

    List<Row> rows = new ArrayList<>();
    for (Provided<Solver> solver : providers.catalogue().solvers(Purpose.MOVES)) {
      console.showProgress("trying " + solver.name());
      String jar = solver.isPlugin() ? solver.origin() : null;
      rows.add(
          TrialProcess.run(
              new Task(
                  solver.name(), jar, puzzle, modulus, timeLimit, arguments.has(Option.VERBOSE))));
    }
    boolean countsDisagree = Disagreements.mark(rows);

    if (arguments.has(Option.JSON)) {
      console.print(RowWriter.json(rows));
    } else {
      console.print(arguments.has(Option.CSV) ? RowWriter.csv(rows) : RowWriter.table(rows));
    }
    return countsDisagree || rows.stream().anyMatch(row -> row.result == Row.Result.WRONG)
        ? ExitStatus.REJECTED
        : ExitStatus.DONE;
  }
}
