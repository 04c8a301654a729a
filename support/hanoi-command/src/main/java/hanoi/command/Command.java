package hanoi.command;

import hanoi.command.console.Console;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A command such as {@code count}, which {@link java.util.ServiceLoader} finds. Its help, its part
 * of the man page and its shell completion are made from what it declares. Every run of the program
 * constructs every command, so a constructor must do no work.
 */
public abstract class Command {
  /** The word that selects it; empty for the command that runs when none is named. */
  public final String name;

  /** What follows that word, as in "PUZZLE [FILE...]". */
  public final String operands;

  /** One line on what it does. */
  public final String summary;

  /** Its options, apart from {@link Option#EVERYWHERE}. */
  public final List<Option> options;

  protected Command(String name, String operands, String summary, Option... options) {
    this.name = name;
    this.operands = operands;
    this.summary = summary;
    this.options = List.of(options);
  }

  /** What its help says below the summary. */
  public abstract String details();

  /** Does the work, and gives the {@link ExitStatus}. */
  public abstract int run(Arguments arguments, Console console, Providers providers)
      throws IOException;

  protected int maxOperands(Arguments arguments) {
    return operands.isEmpty() ? 0 : 1;
  }

  /** Returns this command's option with a flag such as "--skip", if it has that option. */
  public final Optional<Option> option(String flag) {
    for (List<Option> some : List.of(options, Option.EVERYWHERE)) {
      for (Option option : some) {
        if (option.flag().equals(flag)) {
          return Optional.of(option);
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public final String toString() {
    return name.isEmpty() ? "hanoi without a command" : "hanoi " + name;
  }
}
