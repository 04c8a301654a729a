package hanoi.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The commands that {@link ServiceLoader} finds. */
public final class Commands {
  private static final List<Command> FOUND = load();

  private Commands() {}

  private static List<Command> load() {
    List<Command> found = new ArrayList<>();
    ServiceLoader.load(Command.class, Command.class.getClassLoader()).forEach(found::add);
    found.sort((a, b) -> a.name.compareTo(b.name));
    return List.copyOf(found);
  }

  /** Returns the commands sorted by name. The default command has an empty name, so it is first. */
  public static List<Command> all() {
    return FOUND;
  }

  /** The command that runs when none is named. */
  public static Command byDefault() {
    return FOUND.get(0);
  }

  public static Optional<Command> named(String word) {
    for (Command command : FOUND) {
      if (!word.isEmpty() && command.name.equals(word)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  public static List<String> names() {
    return FOUND.stream().map(command -> command.name).filter(name -> !name.isEmpty()).toList();
  }
}
