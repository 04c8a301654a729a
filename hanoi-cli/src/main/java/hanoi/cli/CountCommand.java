package hanoi.cli;

import hanoi.api.Count;
import hanoi.api.Purpose;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleCommand;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import java.io.IOException;
import java.math.BigInteger;

/** {@code hanoi count}: prints the number of moves in a shortest solution. */
public final class CountCommand extends PuzzleCommand {
  public CountCommand() {
    super("count", "PUZZLE", "print the least number of moves", Option.MOD);
  }

  @Override
  public String details() {
    return """
        Only the number goes to stdout. If it is not proven to be the least, as for
        most towers on five or more pegs, a warning on stderr says so.
        """;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    BigInteger modulus = arguments.modulus();
    PuzzleInput input = new PuzzleInput(arguments, console);
    Count count = providers.solveForCount(input.resolve(input.file()), Purpose.COUNT).count();
    console.println(modulus == null ? count : Count.of(count.mod(modulus)));
    return ExitStatus.DONE;
  }
}
