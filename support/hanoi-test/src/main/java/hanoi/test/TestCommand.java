package hanoi.test;

import static hanoi.command.Option.CSV;
import static hanoi.command.Option.JSON;
import static hanoi.command.Option.PATTERN;

import hanoi.api.BadInputException;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleInput;
import hanoi.command.Sizes;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import hanoi.test.mark.ExerciseSuite;
import hanoi.test.mark.JudgeSuite;
import hanoi.test.mark.Suite;
import hanoi.test.report.ResultTable;
import hanoi.test.run.Limits;
import hanoi.test.run.Workspace;
import java.io.IOException;
import java.util.List;

/** {@code hanoi test}: tries people's programs on a judge's inputs, or on an exercise. */
public final class TestCommand extends Command {
  private static final Option TIME_LIMIT =
      new Option("--time-limit", "SECONDS", "the time for each input (default: 10)");
  private static final Option MEMORY_LIMIT =
      new Option("--memory-limit", "MIB", "the memory for each input (default: 1024)");
  private static final Option SEED =
      new Option("--seed", "S", "choose other random inputs for a judge (default: 0)");

  /** With less, an interpreter may not even start. */
  private static final int MIN_MEMORY_MIB = 16;

  public TestCommand() {
    super(
        "test",
        "[SIZES] SOURCE...",
        "run programs, and say where they go wrong",
        JudgeInput.JUDGE,
        TIME_LIMIT,
        MEMORY_LIMIT,
        SEED,
        CSV,
        JSON,
        PATTERN,
        PuzzleInput.FROM,
        PuzzleInput.TO,
        PuzzleInput.PEGS,
        PuzzleInput.RULES,
        PuzzleInput.FIRST_PEG,
        PuzzleInput.PEG_NAMES);
  }

  @Override
  public String details() {
    return """
        With --judge, each program runs on that judge's test inputs. With SIZES, such
        as 4 or 1..8, it reads a number of disks and must print a shortest solution.

        A SOURCE is a .py, .java, .c, .cpp, .cc or .js file, a .zip file, or a class's
        folder. In a class's folder, each file or folder is one student's work.
        CFLAGS and CXXFLAGS add compiler flags. For another language, give the
        program's command line after -- instead.

        Where bubblewrap (bwrap) works, a SOURCE cannot reach your files or the
        network. Elsewhere it can, and test warns you. A command line is not confined.
        """;
  }

  @Override
  protected int maxOperands(Arguments arguments) {
    return Integer.MAX_VALUE;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(CSV, JSON);
    arguments.refuseBoth(PATTERN, JudgeInput.JUDGE);
    List<String> operands = arguments.operands();
    boolean isJudge = arguments.has(JudgeInput.JUDGE);
    int firstProgram = isJudge ? 0 : 1;
    if (operands.size() <= firstProgram || (!isJudge && !operands.get(0).matches("[0-9.]+"))) {
      throw new BadInputException(
          "test needs a judge and a program, as in 'hanoi test --judge=boj-1914 Main.java'. For an exercise, give sizes instead of a judge, as in 'hanoi test 1..8 class/'");
    }
    List<String> words = operands.subList(firstProgram, operands.size());
    int afterDashes = arguments.operandsAfterDashes().size();
    Limits limits = new Limits(arguments.seconds(TIME_LIMIT, "10"), memoryLimit(arguments));
    if (afterDashes > 0 && arguments.has(MEMORY_LIMIT)) {
      throw new BadInputException(
          "--memory-limit holds only for sources; a command line after -- runs unconfined");
    }
    Suite suite =
        isJudge
            ? new JudgeSuite(
                JudgeInput.judge(arguments, providers), arguments.seed(SEED), providers)
            : new ExerciseSuite(
                Sizes.parse(operands.get(0)),
                PuzzleInput.optionsOf(arguments),
                arguments.pattern(PATTERN),
                afterDashes == 0 && TestRun.hasManyStudents(words),
                providers);
    ResultTable.Format format =
        arguments.has(CSV)
            ? ResultTable.Format.CSV
            : arguments.has(JSON) ? ResultTable.Format.JSON : ResultTable.Format.TEXT;
    TestRun run = new TestRun(suite, limits, format, console);
    if (afterDashes > 0 && afterDashes < words.size()) {
      throw new BadInputException(
          "give either sources, such as "
              + MessageText.quoted(words.get(0))
              + ", or a command line after --");
    }
    try {
      boolean isAccepted = afterDashes == 0 ? run.testSources(words) : run.testCommandLine(words);
      return isAccepted ? ExitStatus.DONE : ExitStatus.REJECTED;
    } catch (Workspace.Stopped byTheUser) {
      return ExitStatus.FAILED;
    }
  }

  private static int memoryLimit(Arguments arguments) {
    String mib = arguments.text(MEMORY_LIMIT, "1024");
    if (!mib.matches("[0-9]{1,6}") || Integer.parseInt(mib) < MIN_MEMORY_MIB) {
      throw new BadInputException(
          "--memory-limit must be a number of MiB from "
              + MIN_MEMORY_MIB
              + " to 999999, not "
              + MessageText.quoted(mib));
    }
    return Integer.parseInt(mib);
  }
}
