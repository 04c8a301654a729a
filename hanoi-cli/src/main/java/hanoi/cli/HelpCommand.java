package hanoi.cli;

import hanoi.api.BadInputException;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.Commands;
import hanoi.command.ExitStatus;
import hanoi.command.Providers;
import hanoi.command.console.Console;
import hanoi.command.help.HelpText;
import hanoi.io.text.MessageText;
import hanoi.io.text.Spelling;
import java.util.List;
import java.util.Optional;

/** {@code hanoi help}: prints the overview of all commands, or the help of one. */
public final class HelpCommand extends Command {

  public HelpCommand() {
    super("help", "[COMMAND]", "describe a command and its options");
  }

  @Override
  public String details() {
    return "hanoi COMMAND --help does the same.\n";
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) {
    List<String> operands = arguments.operands();
    Optional<Command> command =
        operands.isEmpty() ? Optional.of(Commands.byDefault()) : Commands.named(operands.get(0));
    if (command.isEmpty()) {
      throw new BadInputException(
          "unknown command "
              + MessageText.quoted(operands.get(0))
              + "; choose from: "
              + String.join(", ", Commands.names())
              + Spelling.suggestion(operands.get(0), Commands.names()));
    }
    console.print(HelpText.of(command.get(), providers.catalogue()));
    return ExitStatus.DONE;
  }
}
