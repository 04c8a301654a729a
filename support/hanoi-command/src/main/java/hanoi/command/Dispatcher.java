package hanoi.command;

import hanoi.api.Catalogue;
import hanoi.command.console.Console;
import hanoi.command.help.HelpText;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs one command line: finds the command, hands it the solvers, formats and judges, and reports
 * any failure.
 */
public final class Dispatcher {
  /** Loads the solvers, formats and judges that a run can use. */
  public interface Catalogues {
    /** Returns the built-in providers and the plug-ins, including those that --plugins names. */
    Catalogue with(@Nullable String plugins, Console console);
  }

  private Dispatcher() {}

  /** Runs the command that the words name, and returns its exit status. */
  public static int run(List<String> words, Console console, Catalogues catalogues) {
    try {
      CommandLine line = CommandLine.parse(words);
      int status =
          run(line, console, catalogues.with(line.arguments().text(Option.PLUGINS), console));
      console.stdout().flush();
      return status;
    } catch (Throwable thrown) {
      // Nothing may escape: the JVM would exit with 1, which here means a rejected answer.
      return Failures.report(thrown, console);
    } finally {
      console.stopProgress();
    }
  }

  private static int run(CommandLine line, Console console, Catalogue catalogue)
      throws IOException {
    Command command = line.command();
    Arguments arguments = line.arguments();
    if (!arguments.has(Option.HELP)) {
      if (arguments.has(Option.VERSION)) {
        console.print("hanoi " + version() + "\n");
        return ExitStatus.DONE;
      }
      line.check();
      Providers providers = new Providers(catalogue, arguments.text(Option.SOLVER), console);
      // If the puzzle would be read from a terminal, print the help instead of waiting silently.
      if (!(console.isTerminal(0)
          && command instanceof PuzzleCommand
          && new PuzzleInput(arguments, console).isOnStdin())) {
        return command.run(arguments, console, providers);
      }
    }
    console.print(HelpText.of(command, catalogue));
    return ExitStatus.DONE;
  }

  private static String version() {
    ModuleDescriptor module = Dispatcher.class.getModule().getDescriptor();
    String version =
        module == null
            ? Dispatcher.class.getPackage().getImplementationVersion()
            : module.rawVersion().orElse(null);
    return version == null ? "unpackaged" : version;
  }
}
