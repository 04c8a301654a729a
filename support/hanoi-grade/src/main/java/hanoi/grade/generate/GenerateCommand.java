package hanoi.grade.generate;

import hanoi.api.BadInputException;
import hanoi.api.Judge;
import hanoi.api.NumberReader;
import hanoi.api.Optimality;
import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import hanoi.io.text.WholeNumber;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** {@code hanoi generate}: random puzzles, or a judge's tests. */
public final class GenerateCommand extends Command {
  private static final Option COUNT = new Option("--count", "N", "how many puzzles (default: 1)");
  private static final Option DISTANCE =
      new Option("--distance", "D", "the exact length of each puzzle's shortest solution");
  private static final Option SEED =
      new Option("--seed", "S", "the same seed gives the same again (default: 0)");
  private static final Option OUT = new Option("--out", "DIR", "the folder for a judge's tests");

  /** All are held until the last is found. */
  private static final int MAX_COUNT = 1_000_000;

  public GenerateCommand() {
    super(
        "generate",
        "[DISKS]",
        "make random puzzles, or a judge's tests",
        COUNT,
        DISTANCE,
        SEED,
        PuzzleInput.TO,
        PuzzleInput.PEGS,
        PuzzleInput.RULES,
        PuzzleInput.FIRST_PEG,
        PuzzleInput.PEG_NAMES,
        JudgeInput.JUDGE,
        OUT);
  }

  @Override
  public String details() {
    return """
        Writes distinct puzzles as rows for hanoi grade, without their answers. --to
        fixes the goal. With --judge and --out, writes 01.in, 01.out and so on instead.
        """;
  }

  @Override
  protected int maxOperands(Arguments arguments) {
    return arguments.has(JudgeInput.JUDGE) ? 0 : 1;
  }

  @Override
  protected boolean yieldsToFile() {
    return true;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.require(JudgeInput.JUDGE, OUT);
    arguments.require(OUT, JudgeInput.JUDGE);
    arguments.refuseBoth(COUNT, JudgeInput.JUDGE);
    arguments.refuseBoth(DISTANCE, JudgeInput.JUDGE);
    if (arguments.has(JudgeInput.JUDGE)) {
      return writeTests(arguments, console, providers);
    }
    PuzzleInput input = new PuzzleInput(arguments, console);
    if (input.isOnStdin() || arguments.text(PuzzleInput.TO, "").equalsIgnoreCase("any")) {
      throw new BadInputException(
          "generate needs a number of disks, and a definite goal or none; see hanoi help generate");
    }
    int count = WholeNumber.parse(COUNT.flag(), arguments.text(COUNT, "1"), 1, MAX_COUNT);
    BigInteger distance = arguments.has(DISTANCE) ? arguments.number(DISTANCE) : null;
    Puzzle model = input.playable();
    new Generator(
            model,
            arguments.has(PuzzleInput.TO),
            puzzle -> shortest(puzzle, providers),
            arguments.seed(SEED))
        .write(count, distance, console.stdout());
    return ExitStatus.DONE;
  }

  /** Puzzles are set by their counts, so the solver must claim that these are the least. */
  private static Solution shortest(Puzzle puzzle, Providers providers) {
    for (Provided<Solver> solver : providers.solversFor(puzzle)) {
      Solution solution = solver.guarded().solve(puzzle);
      if (solution.optimality() != Optimality.UNKNOWN) {
        return solution;
      }
    }
    String solver = providers.catalogue().solverFor(puzzle, Purpose.COUNT).name();
    throw new BadInputException(solver + " does not claim that its counts are the least");
  }

  private static int writeTests(Arguments arguments, Console console, Providers providers)
      throws IOException {
    Path folder = Path.of(arguments.text(OUT, ""));
    Judge judge = JudgeInput.judge(arguments, providers);
    List<String> inputs = JudgeInput.testInputs(judge, arguments.seed(SEED));
    List<Path> files = new ArrayList<>();
    for (int number = 1; number <= inputs.size(); number++) {
      files.add(folder.resolve(String.format(Locale.ROOT, "%02d.in", number)));
      files.add(folder.resolve(String.format(Locale.ROOT, "%02d.out", number)));
    }
    for (Path file : files) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInputException(
            file + " is there already, so nothing was written; choose another folder");
      }
    }
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException("--out: " + folder + " is not a folder");
    }
    try {
      Files.createDirectories(folder);
      for (int i = 0; i < inputs.size(); i++) {
        Files.writeString(files.get(2 * i), inputs.get(i), StandardOpenOption.CREATE_NEW);
        try (OutputStream out =
            new BufferedOutputStream(
                Files.newOutputStream(files.get(2 * i + 1), StandardOpenOption.CREATE_NEW))) {
          judge.answer(providers.judgeRequest(NumberReader.of(inputs.get(i)), out));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      console.warn("cannot write the tests: " + e);
      return ExitStatus.FAILED;
    }
    console.warn("wrote " + MessageText.counted(inputs.size(), "test") + " into " + folder);
    return ExitStatus.DONE;
  }
}
