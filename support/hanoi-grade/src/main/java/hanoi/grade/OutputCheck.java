package hanoi.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.InputFiles;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.text.InputText;
import hanoi.io.text.MessageText;
import hanoi.io.text.WholeNumber;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.ReaderInputStream;

/** {@code hanoi check --judge}: compares a program's output with what a judge expects. */
final class OutputCheck {
  private OutputCheck() {}

  /** Prints "accepted" or the first difference, and returns the exit status. */
  static int run(Arguments arguments, Console console, Providers providers) throws IOException {
    for (Option option : List.of(Option.PATTERN, Option.STRICT, Option.JSON, Option.CSV)) {
      arguments.refuseBoth(option, JudgeInput.JUDGE);
    }
    Judge judge = JudgeInput.judge(arguments, providers);
    List<String> input = arguments.operands();
    String outputName = arguments.text(CheckCommand.ANSWER, InputFiles.STDIN);
    if (!arguments.has(CheckCommand.ANSWER) && input.size() > 1) {
      // The last operand names the output's file, unless it is part of the judge's input. In "3 5"
      // both numbers are input, even if files have those names.
      String last = input.get(input.size() - 1);
      boolean areTwoFiles = input.size() == 2 && new File(input.get(0)).exists();
      if (!WholeNumber.is(last) && !last.startsWith("@")) {
        outputName = last;
        input = areTwoFiles ? List.of("@" + input.get(0)) : input.subList(0, input.size() - 1);
      }
    }
    try (InputStream output = new PuzzleInput(arguments, console).openAnswer(outputName)) {
      NumberReader numbers = JudgeInput.numbers(input, arguments, console);
      JudgeRequest request = providers.judgeRequest(numbers, OutputStream.nullOutputStream());
      Optional<String> fault =
          judge.fault(
              request,
              ReaderInputStream.builder().setReader(InputText.of(output)).setCharset(UTF_8).get());
      console.print(
          fault.map(text -> "wrong answer: " + MessageText.escaped(text, 500)).orElse("accepted")
              + "\n");
      return fault.isEmpty() ? ExitStatus.DONE : ExitStatus.REJECTED;
    }
  }
}
