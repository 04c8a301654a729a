package hanoi.command;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.command.console.Console;
import hanoi.command.fixtures.Run;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a command line reaches its command, tried on two that only print what they were given. */
class CommandLineTest {
  private static final Option TIMES = new Option("--times", "N", "how often");
  private static final Option LOUD = new Option("--loud", "", "in capitals");

  public static class Plain extends PuzzleCommand {
    public Plain() {
      super("", "[PUZZLE]", "print the puzzle");
    }

    @Override
    public String details() {
      return "";
    }

    @Override
    public int run(Arguments arguments, Console console, Providers providers) throws IOException {
      console.print(new PuzzleInput(arguments, console).playable().toString());
      return ExitStatus.DONE;
    }
  }

  public static class Echo extends Command {
    public Echo() {
      super("echo", "WORD", "print a word", TIMES, LOUD);
    }

    @Override
    public String details() {
      return "";
    }

    @Override
    public int run(Arguments arguments, Console console, Providers providers) throws IOException {
      console.print(
          arguments.operands() + " " + arguments.number(TIMES) + " " + arguments.has(LOUD));
      return ExitStatus.DONE;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo a --times=2        |    | [a] 2 false
          --times 2 --loud echo a |    | [a] 2 true
          echo -- --loud          |    | [--loud] 0 false
          1 --to=b                |    | [[1], [], []] to [[], [1], []]
          --to=any                | 1¶ | [[1], [], []] to any tower that is not on peg 1
          """)
  void optionsMayStandAnywhere(String line, String stdin, String expected) {
    assertThat(Run.of(line, stdin).result()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo --nonsense          | '--nonsense'
          echo --times             | --times needs a value
          echo --times=2 --times=3 | given twice
          echo --loud=yes          | takes no value
          echo a b                 | too many arguments
          3 --times=1              | but for hanoi echo
          ehco a                   | did you mean echo?
          3 echo                   | ./echo
          3 --sovler=classic       | did you mean --solver?
          3 --solver=absent        | unknown solver
          --from=BBCCA             | 3,2/1/ has disks 3 and 2
          """)
  void refuses(String line, String mention) {
    Run.of(line).assertFails(2, mention);
  }

  @Test
  void aTerminalThatWouldBeWaitedForGetsTheHelp() {
    assertThat(Run.of(Run.CLASS_PATH, "", "", "0").result())
        .contains("hanoi echo WORD", "print a word");
    assertThat(Run.of("echo --help").result()).contains("--times=N").doesNotContain("--from");
  }
}
