package hanoi.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The commands, and the options that each takes. */
enum Command {
  /** No command was given. */
  ANSWER,
  MOVES,
  COUNT,
  SHOW,
  CHECK,
  GRADE,
  SOLVERS;

  static @Nullable Command named(String word) {
    for (Command command : values()) {
      if (command != ANSWER && command.word().equals(word)) {
        return command;
      }
    }
    return null;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean takes(Option option) {
    return switch (option) {
      case SOLVER, PLUGINS, VERBOSE, HELP, VERSION -> true;
      case FROM, TO, PEGS, FIRST_PEG -> this != GRADE && this != SOLVERS;
      case JUDGE -> this == ANSWER;
      case FORMAT -> this == MOVES || this == SHOW;
      case SKIP, LIMIT -> this == MOVES;
      case MOD -> this == COUNT;
      case AFTER, ANIMATE -> this == SHOW;
      case ANSWER -> this == SHOW || this == CHECK;
      case OPTIMAL, JSON -> this == CHECK;
    };
  }

  @Override
  public String toString() {
    return this == ANSWER ? "hanoi without a command" : "hanoi " + word();
  }
}
