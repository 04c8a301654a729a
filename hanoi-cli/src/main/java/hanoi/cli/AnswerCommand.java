package hanoi.cli;

import hanoi.api.Count;
import hanoi.api.Judge;
import hanoi.api.MoveSink;
import hanoi.api.NumberReader;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleCommand;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.format.TextFormat;
import hanoi.io.puzzle.PuzzleFile;
import java.io.IOException;
import java.math.BigInteger;

/** {@code hanoi} without a command: prints the output that an online judge expects for a puzzle. */
public final class AnswerCommand extends PuzzleCommand {

  /** BOJ 1914 lists the moves of up to 20 disks. */
  private static final int MAX_LISTED_DISKS = 20;

  private static final int MODULUS_OF_BOJ_2270 = 1_000_000;

  private static final Option FORMAT =
      new Option(
          MovesCommand.FORMAT.flag(), "NAME", "print only the moves, in a format of hanoi moves");

  public AnswerCommand() {
    super("", "[PUZZLE]", "print the number of moves, then the moves", JudgeInput.JUDGE, FORMAT);
  }

  @Override
  public String details() {
    return """
        Without a command, hanoi lists the moves only if there are fewer than 2^20.
        Input in the layout of the problem BOJ 2270 gets that problem's output, unless
        you give --to: the best peg to gather the disks on, and the number of moves
        modulo 1,000,000. With --judge, hanoi reads a problem's input from the
        arguments, a file or stdin, and prints the output that the judge expects.
        """;
  }

  @Override
  protected int maxOperands(Arguments arguments) {
    return arguments.has(JudgeInput.JUDGE) ? Integer.MAX_VALUE : 1;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {

    arguments.refuseBoth(FORMAT, JudgeInput.JUDGE);
    if (arguments.has(FORMAT)) {
      return new MovesCommand().run(arguments, console, providers);
    }
    if (arguments.has(JudgeInput.JUDGE)) {
      Judge judge = JudgeInput.judge(arguments, providers);
      NumberReader numbers = JudgeInput.numbers(arguments.operands(), arguments, console);
      judge.answer(providers.judgeRequest(numbers, console.stdout()));
      return ExitStatus.DONE;
    }
    PuzzleInput input = new PuzzleInput(arguments, console);
    PuzzleFile file = input.file();
    Puzzle puzzle = input.resolve(file);
    if (file != null && file.isJudgesLayout() && !arguments.has(PuzzleInput.TO)) {
      Count count = providers.solveForCount(puzzle, Purpose.COUNT).count();
      console.print(input.options().pegNames().of(puzzle.goal().pegOfLargest()) + "\n");
      console.println(Count.of(count.mod(BigInteger.valueOf(MODULUS_OF_BOJ_2270))));
      return ExitStatus.DONE;
    }
    Solution solution =
        providers.solveForCount(
            puzzle, puzzle.disks() > MAX_LISTED_DISKS ? Purpose.COUNT : Purpose.MOVES);
    Count count = solution.count();
    console.println(count);
    long moves = count.toLong().orElse(Long.MAX_VALUE);
    if (moves > 0 && moves < 1 << MAX_LISTED_DISKS) {
      MoveSink sink = new TextFormat.Pairs().open(input.sinkRequest(puzzle));
      solution.play(sink);
      sink.finish();
    }
    return ExitStatus.DONE;
  }
}
