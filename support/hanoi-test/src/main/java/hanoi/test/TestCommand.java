package hanoi.test;

import static java.util.stream.Collectors.joining;

import hanoi.api.BadInputException;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** {@code hanoi test}: runs a person's program on a judge's inputs until one fails. */
public final class TestCommand extends Command {
  private static final Option TIME_LIMIT =
      new Option("--time-limit", "SECONDS", "for each input (default: 10)");
  private static final Option SEED =
      new Option("--seed", "S", "the same seed gives the same again (default: 0)");

  private static final int MAX_SHOWN_LINES = 10;
  private static final int MAX_SHOWN_WIDTH = 160;

  public TestCommand() {
    super(
        "test",
        "-- PROGRAM [ARG...]",
        "try your program on a judge's test inputs",
        JudgeInput.JUDGE,
        TIME_LIMIT,
        SEED);
  }

  @Override
  public String details() {
    return """
        Runs PROGRAM, with your rights and no shell, on each input of --judge until one
        fails. The last line starts with accepted, wrong answer, crashed or too slow.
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
    List<String> program = arguments.operands();
    if (program.isEmpty() || !arguments.has(JudgeInput.JUDGE)) {
      throw new BadInputException(
          "test needs a judge and a program, as in hanoi test --judge=boj-1914 -- java Main.java");
    }
    String seconds = arguments.text(TIME_LIMIT, "10");
    if (!seconds.matches("[0-9]{0,6}\\.?[0-9]{1,3}") || Double.parseDouble(seconds) == 0) {
      throw new BadInputException(
          "--time-limit must be a number of seconds above 0, not " + MessageText.quoted(seconds));
    }
    Duration limit = Duration.ofMillis(Math.round(1000 * Double.parseDouble(seconds)));
    Judge judge = JudgeInput.judge(arguments, providers);
    List<String> inputs = JudgeInput.testInputs(judge, arguments.seed(SEED));
    for (int i = 0; i < inputs.size(); i++) {
      String place = "input " + (i + 1) + " of " + inputs.size();
      console.showProgress(place);
      if (!passes(arguments, console, providers, judge, inputs.get(i), limit, place)) {
        return ExitStatus.REJECTED;
      }
    }
    console.print("accepted: all " + inputs.size() + " inputs\n");
    return ExitStatus.DONE;
  }

  private static boolean passes(
      Arguments arguments,
      Console console,
      Providers providers,
      Judge judge,
      String input,
      Duration limit,
      String place)
      throws IOException {
    try (ProgramRun run = ProgramRun.start(arguments.operands(), input, limit)) {
      JudgeRequest request =
          providers.judgeRequest(NumberReader.of(input), OutputStream.nullOutputStream());
      Optional<String> fault = judge.fault(request, run.output());
      OptionalInt status = run.end(fault.isPresent());

      String verdict;
      if (run.wasTooSlow()) {
        verdict = "too slow on " + place + ": over " + limit.toMillis() / 1000.0 + " s";
      } else if (status.orElse(0) != 0) {
        verdict = "crashed on " + place + ": exit status " + status.getAsInt();
      } else if (fault.isPresent()) {
        verdict = "wrong answer on " + place + ": " + fault.get();
      } else {
        return true;
      }
      console.print(
          excerpt("The input, which is in " + run.keepInput(), input)
              + excerpt("Expected", startOfAnswer(providers, judge, input))
              + excerpt("The output", run.startOfOutput())
              + endOfErrors(run.endOfErrors())
              + MessageText.escaped(verdict, 500)
              + "\n");
      return false;
    }
  }

  private static String startOfAnswer(Providers providers, Judge judge, String input)
      throws IOException {
    FirstBytes start = new FirstBytes();
    judge.answer(providers.judgeRequest(NumberReader.of(input), start));
    return start.text();
  }

  private static String excerpt(String title, String text) {
    List<String> lines = text.lines().limit(MAX_SHOWN_LINES + 1).toList();
    Stream<String> shown =
        Stream.concat(
            lines.stream().limit(MAX_SHOWN_LINES),
            lines.stream().skip(MAX_SHOWN_LINES).map(more -> "..."));
    return block(title, lines.isEmpty() ? Stream.of("(nothing)") : shown);
  }

  private static String endOfErrors(String text) {
    List<String> lines = text.lines().toList();
    return lines.isEmpty()
        ? ""
        : block(
            "The end of its stderr",
            lines.stream().skip(Math.max(0, lines.size() - 2 * MAX_SHOWN_LINES)));
  }

  private static String block(String title, Stream<String> lines) {
    return MessageText.escaped(title, 500)
        + ":\n"
        + lines
            .map(
                line ->
                    line.length() > MAX_SHOWN_WIDTH
                        ? line.substring(0, MAX_SHOWN_WIDTH) + "..."
                        : line)
            .map(
                line ->
                    "  " + MessageText.escaped(line.replace('\t', ' '), 2 * MAX_SHOWN_WIDTH) + "\n")
            .collect(joining());
  }
}
