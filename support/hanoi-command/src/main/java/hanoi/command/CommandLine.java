package hanoi.command;

import static java.util.stream.Collectors.joining;

import hanoi.api.BadInputException;
import hanoi.io.text.MessageText;
import hanoi.io.text.Spelling;
import hanoi.io.text.WholeNumber;
import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes a command line apart, by the options that the commands declare. It uses no library because
 * picocli would double the time of a short run.
 */
public record CommandLine(Command command, Arguments arguments) {
  /**
   * Options may stand anywhere, even before the command's name. So every command's options are
   * accepted here, and {@link #check} later refuses those that belong to another command.
   */
  public static CommandLine parse(List<String> words) {
    Map<String, String> values = new LinkedHashMap<>();
    List<String> operands = new ArrayList<>();
    int afterDashes = 0;
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (word.equals("--")) {
        for (; rest.hasNext(); afterDashes++) {
          operands.add(rest.next());
        }
      } else if (word.length() > 1 && word.startsWith("-") && !Character.isDigit(word.charAt(1))) {
        takeOption(word.equals("-h") ? Option.HELP.flag() : word, rest, values);
      } else {
        operands.add(word);
      }
    }
    Command command = Commands.byDefault();
    Optional<Command> named =
        operands.isEmpty() ? Optional.empty() : Commands.named(operands.get(0));
    if (named.isPresent()) {
      command = named.get();
      operands.remove(0);
    }
    return new CommandLine(
        command, new Arguments(values, operands, Math.min(afterDashes, operands.size())));
  }

  private static void takeOption(String word, Iterator<String> rest, Map<String, String> values) {
    int equals = word.indexOf('=');
    Option option = declared(equals < 0 ? word : word.substring(0, equals));
    String value = equals < 0 ? "" : word.substring(equals + 1);
    if (option.valueName().isEmpty()) {
      if (equals >= 0) {
        throw new BadInputException(option.flag() + " takes no value");
      }
    } else {
      if (equals < 0 && rest.hasNext()) {
        value = rest.next();
      }
      if (value.isEmpty() || (equals < 0 && value.startsWith("--"))) {
        throw new BadInputException(option.flag() + " needs a value, as in " + option.usage());
      }
    }
    if (values.put(option.flag(), value) != null) {
      throw new BadInputException(option.flag() + " is given twice");
    }
  }

  private static Option declared(String flag) {
    for (Command command : Commands.all()) {
      Optional<Option> option = command.option(flag);
      if (option.isPresent()) {
        return option.get();
      }
    }
    List<String> flags =
        Stream.concat(
                Commands.all().stream().flatMap(command -> command.options.stream()),
                Option.EVERYWHERE.stream())
            .map(Option::flag)
            .toList();
    String suggestion = Spelling.suggestion(flag, flags);
    throw new BadInputException(
        "unknown option "
            + MessageText.quoted(flag)
            + (suggestion.isEmpty() ? "; see hanoi --help" : suggestion));
  }

  /** Refuses options and operands that do not belong to the command. */
  public void check() {
    List<String> operands = arguments.operands();
    if (command.name.isEmpty() && !operands.isEmpty() && !WholeNumber.is(operands.get(0))) {
      String suggestion = Spelling.suggestion(operands.get(0), Commands.names());
      if (!suggestion.isEmpty() && (operands.size() > 1 || !new File(operands.get(0)).exists())) {
        throw new BadInputException(
            "unknown command " + MessageText.quoted(operands.get(0)) + suggestion);
      }
    }
    for (String flag : arguments.flags()) {
      if (command.option(flag).isEmpty()) {
        String owners =
            Commands.all().stream()
                .filter(other -> other.option(flag).isPresent())
                .map(Command::toString)
                .collect(joining(", "));
        throw new BadInputException(flag + " is not for " + command + ", but for " + owners);
      }
    }
    for (String operand : operands) {
      if (command instanceof PuzzleCommand
          && Commands.named(operand).isPresent()
          && !new File(operand).exists()) {
        throw new BadInputException(
            operand
                + " is a command: give only one, before the puzzle; for a file of that name, write ./"
                + operand);
      }
    }
    int maxOperands = command.maxOperands(arguments);
    if (operands.size() > maxOperands) {
      String words = String.join(" ", operands.subList(0, maxOperands + 1));
      throw new BadInputException(
          (command.name.isEmpty() ? "unknown command or " : "")
              + "too many arguments: "
              + MessageText.quoted(words)
              + "; see "
              + ("hanoi " + command.name).strip()
              + " --help");
    }
  }
}
