package hanoi.grade.generate;

import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Judge;
import hanoi.api.NumberReader;
import hanoi.api.Optimality;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleInput;
import hanoi.command.Sizes;
import hanoi.command.console.Console;
import hanoi.io.puzzle.PuzzleFile;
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
import java.util.Random;
import java.util.stream.IntStream;

/** {@code hanoi generate}: random puzzles, or a judge's tests. */
public final class GenerateCommand extends Command {
  private static final Option FROM =
      new Option("--from", "PEG|POSITION", "the start of every puzzle (default: a random one)");
  private static final Option TO =
      new Option("--to", "PEG|POSITION", "the goal of every puzzle (default: a random one)");
  private static final Option PROMPT =
      new Option("--prompt", "", "add a prompt for a language model to each puzzle");
  private static final Option COUNT =
      new Option("--count", "N", "how many puzzles of each size (default: 1)");
  private static final Option DISTANCE =
      new Option("--distance", "D", "the exact length of each puzzle's shortest solution");
  private static final Option SEED =
      new Option("--seed", "S", "the same seed gives the same puzzles (default: 0)");
  private static final Option OUT = new Option("--out", "DIR", "the folder for a judge's tests");

  /** The most puzzles of one run, since all are held until the last is found. */
  private static final int MAX_COUNT = 1_000_000;

  public GenerateCommand() {
    super(
        "generate",
        "[SIZES]",
        "make random puzzles, or a judge's tests",
        COUNT,
        DISTANCE,
        SEED,
        PROMPT,
        FROM,
        TO,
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
        Prints puzzles as rows of JSON for hanoi grade. SIZES is a number of disks, or a
        range such as 1..8. No puzzle is printed twice, unless you give both --from and
        --to. This makes 25 random puzzles of each size, each with a prompt:

          hanoi generate 3..8 --count=25 --prompt

        With --judge and --out, it writes that judge's tests instead, as the files
        01.in, 01.out and so on.
        """;
  }

  @Override
  protected int maxOperands(Arguments arguments) {
    return arguments.has(JudgeInput.JUDGE) ? 0 : 1;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.require(JudgeInput.JUDGE, OUT);
    arguments.require(OUT, JudgeInput.JUDGE);
    List.of(COUNT, DISTANCE, PROMPT)
        .forEach(option -> arguments.refuseBoth(option, JudgeInput.JUDGE));
    if (arguments.has(JudgeInput.JUDGE)) {
      return writeTests(arguments, console, providers);
    }
    PuzzleInput input = new PuzzleInput(arguments, console);
    if (input.isOnStdin()) {
      throw new BadInputException("generate needs a number of disks, as in hanoi generate 5");
    }
    if (arguments.text(TO, "").equalsIgnoreCase("any")) {
      throw new BadInputException(
          "generate does not take --to=any; name a goal, or leave --to out for a random goal");
    }
    int count = WholeNumber.parse(COUNT.flag(), arguments.text(COUNT, "1"), 1, MAX_COUNT);
    BigInteger distance = arguments.has(DISTANCE) ? arguments.number(DISTANCE) : null;
    Fixed fixed = Fixed.of(arguments.has(FROM), arguments.has(TO));
    Random random = Generator.random(arguments.seed(SEED));
    List<Generator.Generated> made = new ArrayList<>();
    for (Puzzle template : templates(arguments, input, count)) {
      made.addAll(
          new Generator(template, fixed, puzzle -> shortest(puzzle, providers), random)
              .make(count, distance));
    }
    PuzzleRowWriter rows =
        new PuzzleRowWriter(console.stdout(), input.options(), arguments.has(PROMPT));
    for (Generator.Generated each : made) {
      rows.write(each);
    }
    return ExitStatus.DONE;
  }

  /**
   * For each size, a template: a puzzle with the right disks, pegs and rules, and with any start or
   * goal that the options fix.
   */
  private static List<Puzzle> templates(Arguments arguments, PuzzleInput input, int count)
      throws IOException {
    String operand = arguments.firstOperand("");
    if (!Sizes.isRange(operand)) {
      return List.of(input.playable());
    }
    Sizes sizes = Sizes.parse(operand);
    if ((long) sizes.count() * count > MAX_COUNT) {
      throw new BadInputException(
          "generate makes at most " + MAX_COUNT + " puzzles; give fewer sizes or a lower --count");
    }
    return IntStream.rangeClosed(sizes.least(), sizes.most())
        .mapToObj(disks -> input.resolve(PuzzleFile.of(disks)))
        .toList();
  }

  /**
   * Each row states its puzzle's shortest count, so the solver must claim that its solution is
   * shortest.
   */
  private static Solution shortest(Puzzle puzzle, Providers providers) {
    Catalogue catalogue = providers.catalogue();
    return catalogue
        .shortest(puzzle, Optimality.PRESUMED)
        .orElseThrow(
            () ->
                new BadInputException(
                    catalogue.solverFor(puzzle, Purpose.COUNT).name()
                        + " does not claim that its solutions are shortest, which generate needs"));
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
            file + " exists already, so nothing was written; choose another folder");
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
