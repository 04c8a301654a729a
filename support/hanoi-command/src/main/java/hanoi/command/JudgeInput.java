package hanoi.command;

import hanoi.api.BadInputException;
import hanoi.api.Judge;
import hanoi.api.NumberReader;
import hanoi.command.console.Console;
import hanoi.io.puzzle.PuzzleFile;
import hanoi.io.text.WholeNumber;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** The judge that {@code --judge} names, and its inputs. */
public final class JudgeInput {
  public static final Option JUDGE =
      new Option("--judge", "ID", "use this online judge's problem (listed below)");

  private JudgeInput() {}

  public static Judge judge(Arguments arguments, Providers providers) {
    for (Option option : PuzzleInput.OPTIONS) {
      if (arguments.has(option)) {
        throw new BadInputException(option.flag() + " contradicts --judge, which sets the puzzle");
      }
    }
    return providers.judge(arguments.text(JUDGE, ""));
  }

  /**
   * Returns the judge's input. The operands are its numbers, or name one file that holds it.
   * Without operands it is read from stdin.
   */
  public static NumberReader numbers(List<String> operands, Arguments arguments, Console console)
      throws IOException {
    String first = operands.isEmpty() ? InputFiles.STDIN : operands.get(0);
    boolean isAlsoFile = operands.size() == 1 && WholeNumber.is(first) && new File(first).isFile();
    boolean isTestFile =
        isAlsoFile && first.matches("0.+"); // setters give input files names such as 01
    if (operands.size() <= 1 && (isTestFile || !PuzzleInput.isNumeric(first))) {
      return PuzzleFile.numbers(InputFiles.open(first, console));
    }
    if (isAlsoFile) {
      console.warn(
          "warning: "
              + first
              + " was read as a number; to read the file of that name, write ./"
              + first);
    }
    StringJoiner numbers = new StringJoiner(" ");
    for (String operand : operands) {
      numbers.add(arguments.expand("an argument", operand));
    }
    return NumberReader.of(numbers.toString());
  }

  public static List<String> testInputs(Judge judge, long seed) {
    List<String> inputs = judge.inputs(new Random(seed));
    if (inputs.isEmpty()) {
      throw new BadInputException("the judge " + judge.name() + " has no test inputs");
    }
    return inputs;
  }
}
