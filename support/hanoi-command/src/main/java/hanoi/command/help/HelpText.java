package hanoi.command.help;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import hanoi.api.Catalogue;
import hanoi.api.Judge;
import hanoi.api.Provided;
import hanoi.command.Command;
import hanoi.command.Commands;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.PuzzleCommand;
import hanoi.io.text.MessageText;
import hanoi.io.text.Table;
import java.util.List;

/** The help, put together from what the commands and options declare. */
public final class HelpText {
  static final String ABOUT = "Solves, counts, checks and shows Tower of Hanoi puzzles.";

  static final String PUZZLES =
      """
      PUZZLE is a number of disks, or a file that holds a puzzle. Leave it out if
      --from or --to is a position, or to read the puzzle from stdin.
      A PEG is a number, a letter or a name, such as 3 or C.
      A POSITION lists each peg's disks from the bottom up; disk 1 is the smallest.
      3,2/1/ has disks 3 and 2 on the first peg, disk 1 on the second, and none on
      the third. It can also be written [[3,2],[1],[]], or read from a file as @FILE.
      --to=any takes a tower on any peg; for a number of disks, on any other peg.
      """;

  static final String EXAMPLES =
      """
        hanoi 3                                   solve a tower of three disks
        hanoi --judge=boj-2270 < input.txt        print what that judge expects
        hanoi moves 64 --skip=1000000 --limit=5   list five moves of a long solution
        hanoi check 3 mine.txt                    find the first mistake in an answer
        hanoi test --judge=boj-1914 Main.java     find an input that a program fails
        hanoi show 5 --pegs=4 --animate           watch a solution on four pegs
      """;

  static final String STATUSES =
      """
        0    the command did its work
        1    an answer, a program or a solver was found to be wrong
        2    the input or an option is bad, or a limit is exceeded
        3    something else failed, such as a write or a plug-in
        141  the program that read the output closed the pipe, as head does
      """;

  private static final int WIDTH = 79;

  private HelpText() {}

  /** Returns a command's help. The default command's help is an overview of all commands. */
  public static String of(Command command, Catalogue catalogue) {
    String judges =
        command.option(JudgeInput.JUDGE.flag()).isPresent() ? "\n" + judges(catalogue) : "";
    String options =
        "\nOptions:\n"
            + options(command.options)
            + options(Option.EVERYWHERE)
            + (command instanceof PuzzleCommand ? "\n" + PUZZLES : "")
            + judges;
    if (!command.equals(Commands.byDefault())) {
      return "Usage: "
          + usage(command)
          + "\n\n"
          + sentence(command.summary)
          + "\n"
          + command.details()
          + options;
    }
    String commands =
        Table.aligned(
            Commands.all().stream().map(each -> List.of("", usage(each), each.summary)).toList());
    return ABOUT
        + "\n\nUsage:\n"
        + commands
        + "\n"
        + command.details()
        + options
        + "\nExamples:\n"
        + EXAMPLES
        + "\nExit status:\n"
        + STATUSES;
  }

  static String usage(Command command) {
    return ("hanoi " + (command.name + " " + command.operands).strip()).strip();
  }

  static String sentence(String summary) {
    return Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".";
  }

  private static String options(List<Option> options) {
    return options.stream()
        .map(option -> "  " + Strings.padEnd(option.usage(), 23, ' ') + option.help() + "\n")
        .collect(joining());
  }

  private static String judges(Catalogue catalogue) {
    StringBuilder text = new StringBuilder("Judges for --judge:");
    for (Provided<Judge> judge : catalogue.judges()) {
      int column = text.length() - text.lastIndexOf("\n");
      text.append(column + judge.name().length() > WIDTH ? "\n  " : " ")
          .append(MessageText.escaped(judge.name(), WIDTH));
    }
    return text + "\n";
  }
}
