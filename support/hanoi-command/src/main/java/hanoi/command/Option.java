package hanoi.command;

import java.util.List;

/**
 * An option that a command declares. Several commands may declare one flag, each with its own help.
 *
 * @param valueName what the help calls its value, as K in {@code --skip=K}; empty for a switch
 */
public record Option(String flag, String valueName, String help) {
  public static final Option SOLVER =
      new Option("--solver", "NAME", "use this solver (default: the first that can solve it)");
  public static final Option PLUGINS =
      new Option("--plugins", "DIR|JAR", "also load this jar, or the jars in this folder");
  public static final Option VERBOSE =
      new Option("--verbose", "", "say on stderr what is loaded and chosen, and why");
  public static final Option HELP = new Option("--help", "", "print help");
  public static final Option VERSION = new Option("--version", "", "print the version");

  /** The options that every command takes. */
  public static final List<Option> EVERYWHERE = List.of(SOLVER, PLUGINS, VERBOSE, HELP, VERSION);

  // Options that several commands share.
  public static final Option PATTERN =
      new Option("--pattern", "TEXT", "how a move is written, like '{disk}: {from}->{to}'");
  public static final Option STRICT =
      new Option("--strict", "", "read all moves in the text as one answer");
  public static final Option MOD = new Option("--mod", "M", "print the count modulo M");
  public static final Option JSON = new Option("--json", "", "report as JSON");
  public static final Option CSV = new Option("--csv", "", "report as CSV");

  /** Returns the option as the help writes it, such as "--skip=K". */
  public String usage() {
    return valueName.isEmpty() ? flag : flag + "=" + valueName;
  }
}
