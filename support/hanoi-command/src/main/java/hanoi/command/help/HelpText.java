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
      PUZZLE is a number of disks, a file, a position in --from or --to, or stdin.
      A PEG is a number, a letter or a name. A POSITION lists the pegs from the left,
      each bottom first: 3,2/1/ or [[3,2],[1],[]]. @FILE reads a value from a file.
      """;

  static final String EXAMPLES =
      """
        hanoi 3                                   the count, then the moves
        hanoi --solver=gather < puzzle.txt        BOJ 2270
        hanoi moves 64 --skip=1000000 --limit=5   five moves from the middle
        hanoi check 3 mine.txt                    where an answer went wrong
        hanoi test --judge=boj-1914 Main.java     where a program goes wrong
        hanoi show 5 --pegs=4 --animate           watch it
      """;

  static final String STATUSES =
      """
      0 done, 1 answer rejected, 2 bad input, 3 other failure,
      141 the reader closed the pipe.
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
        + options
        + "\nExamples:\n"
        + EXAMPLES
        + "\nExit status: "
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
    StringBuilder text = new StringBuilder("Judges:");
    for (Provided<Judge> judge : catalogue.judges()) {
      int column = text.length() - text.lastIndexOf("\n");
      text.append(column + judge.name().length() > WIDTH ? "\n  " : " ")
          .append(MessageText.escaped(judge.name(), WIDTH));
    }
    return text + "\n";
  }
}
