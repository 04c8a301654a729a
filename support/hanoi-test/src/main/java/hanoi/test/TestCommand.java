package hanoi.test;

import static hanoi.command.Option.CSV;
import static hanoi.command.Option.JSON;
import static hanoi.command.Option.PATTERN;

import hanoi.api.BadInputException;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.InputFiles;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleInput;
import hanoi.command.Sizes;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** {@code hanoi test}: tries people's programs on a judge's inputs, or on an exercise. */
public final class TestCommand extends Command {
  /** The one judge to which a function is handed in, and no whole program. */
  private static final String FUNCTION_JUDGE = "programmers-12946";

  private static final Option TIME_LIMIT =
      new Option("--time-limit", "SECONDS", "for each input (default: 10)");
  private static final Option SEED =
      new Option("--seed", "S", "varies a judge's random inputs (default: 0)");

  public TestCommand() {
    super(
        "test",
        "[SIZES] SOURCE...",
        "run programs, and say where they go wrong",
        JudgeInput.JUDGE,
        TIME_LIMIT,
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
        A SOURCE is a .py, .java, .c, .cpp, .cc or .js file, or a folder of them. After
        --, give a command line instead. With --judge, each runs on that judge's inputs.
        With SIZES, like 4 or 1..8, it reads a number of disks and must print a shortest
        solution. Programs run with all your rights: there is no sandbox.
        """;
  }

  @Override
  protected int maxOperands(Arguments arguments) {
    return Integer.MAX_VALUE;
  }

  @Override
  protected boolean yieldsToFile() {
    return true;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(CSV, JSON);
    arguments.refuseBoth(PATTERN, JudgeInput.JUDGE);
    List<String> operands = arguments.operands();
    int first = arguments.has(JudgeInput.JUDGE) ? 0 : 1;
    if (operands.size() <= first || (first == 1 && !operands.get(0).matches("[0-9.]+"))) {
      throw new BadInputException(
          "test needs a judge and a program, as in hanoi test --judge=boj-1914 Main.java, or sizes and a program, as in hanoi test 1..8 class/");
    }
    Duration limit = timeLimit(arguments);
    Suite suite =
        first == 0
            ? new JudgeSuite(
                JudgeInput.judge(arguments, providers), arguments.seed(SEED), providers)
            : new ExerciseSuite(
                Sizes.parse(operands.get(0)),
                PuzzleInput.optionsOf(arguments),
                arguments.pattern(PATTERN),
                providers);
    List<String> words = operands.subList(first, operands.size());
    boolean areSources =
        arguments.operandsAfterDashes().isEmpty()
            && words.stream()
                .allMatch(word -> InputFiles.isSource(word) || new File(word).isDirectory());
    List<Source> sources = areSources ? sources(words, console) : List.of();
    boolean takesFunction = FUNCTION_JUDGE.equals(arguments.text(JudgeInput.JUDGE));
    Map<String, Result> results = new LinkedHashMap<>();
    boolean isTable =
        arguments.has(CSV)
            || arguments.has(JSON)
            || (areSources && (words.size() > 1 || new File(words.get(0)).isDirectory()));
    ResultTable table =
        new ResultTable(
            arguments.has(CSV)
                ? ResultTable.Format.CSV
                : arguments.has(JSON) ? ResultTable.Format.JSON : ResultTable.Format.TEXT,
            console);
    BiConsumer<String, Result> done =
        (id, result) -> {
          results.put(id, result);
          if (isTable) {
            table.add(id, result);
          }
        };
    try (Workspace workspace = new Workspace()) {
      Tester tester = new Tester(suite, limit, workspace, console);
      if (!areSources) {
        done.accept(String.join(" ", words), tester.test(new Program(words, null), ""));
      }
      for (Source source : sources) {
        String label = isTable ? source.name() + ": " : "";
        console.showProgress(label + "building");
        try {
          done.accept(source.name(), tester.test(source.build(takesFunction, workspace), label));
        } catch (Source.CompileException e) {
          done.accept(source.name(), e.result());
        }
      }
    }
    boolean isAccepted =
        results.values().stream().allMatch(result -> result.verdict() == Result.Kind.ACCEPTED);
    if (isTable) {
      table.flush();
    } else {
      if (takesFunction && !areSources && !isAccepted) {
        console.warn(
            "if the source is only the function solution(n), give the file itself, with no --");
      }
      console.print(report(results.values().iterator().next(), suite));
    }
    return isAccepted ? ExitStatus.DONE : ExitStatus.REJECTED;
  }

  private static Duration timeLimit(Arguments arguments) {
    String seconds = arguments.text(TIME_LIMIT, "10");
    if (!seconds.matches("[0-9]{0,6}\\.?[0-9]{1,3}") || Double.parseDouble(seconds) == 0) {
      throw new BadInputException(
          "--time-limit must be a number of seconds above 0, not " + MessageText.quoted(seconds));
    }
    return Duration.ofMillis(Math.round(1000 * Double.parseDouble(seconds)));
  }

  /** Sorted by name. What is missing is refused before anything runs. */
  private static List<Source> sources(List<String> operands, Console console) throws IOException {
    List<Source> sources = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String name : new TreeSet<>(InputFiles.withFoldersListed(operands))) {
      if (!InputFiles.isSource(name)) {
        others.add(name);
        continue;
      }
      Language language = Language.of(name);
      if (!new File(name).exists()) {
        throw new BadInputException("cannot read " + MessageText.quoted(name) + ": no such file");
      }
      if (!language.isInstalled()) {
        throw new BadInputException(
            MessageText.quoted(name)
                + " needs "
                + language.compiler()
                + ", which was not found; install it");
      }
      sources.add(new Source(name, language));
    }
    if (!others.isEmpty()) {
      console.warn("warning: not tested, since they are no sources: " + String.join(", ", others));
    }
    if (sources.isEmpty()) {
      throw new BadInputException("there is no .py, .java, .c, .cpp, .cc or .js file to test");
    }
    return sources;
  }

  /** For one program. The last line starts with the verdict. */
  private static String report(Result result, Suite suite) throws IOException {
    Optional<Suite.Case> failed =
        suite.cases().stream()
            .filter(tried -> Objects.equals(tried.number(), result.input()))
            .findFirst();
    String input = "";
    if (failed.isPresent() && suite instanceof JudgeSuite) {
      Path kept = Files.writeString(Files.createTempFile("hanoi-", ".in"), failed.get().input());
      input = Excerpt.ends("The input, which is in " + kept, failed.get().input());
    }
    String time =
        result.verdict() == Result.Kind.ACCEPTED
            ? ", the slowest in " + result.seconds() + " s"
            : "";
    return input
        + result.details()
        + result.verdict().label()
        + failed.map(tried -> " on " + tried.name()).orElse("")
        + ": "
        + MessageText.escaped(result.message(), 600)
        + time
        + "\n";
  }
}
