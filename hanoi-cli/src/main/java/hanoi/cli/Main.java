package hanoi.cli;

import hanoi.api.Catalogue;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.CommandLine;
import hanoi.command.ExitStatus;
import hanoi.command.Option;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.command.help.HelpText;
import java.util.List;
import org.slf4j.LoggerFactory;

/** The {@code hanoi} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    List<String> words = List.of(args);
    chooseLogging(words);
    Console console = Console.ofProcess();
    System.setOut(System.err); // what a plug-in prints must not get among the results
    // The JVM's own status for a crash, 1, would mean a rejected answer.
    int status = ExitStatus.FAILED;
    try {
      status = run(words, console, Installation.ofProcess());
    } catch (Throwable thrown) {
      Failures.report(thrown, console, List.of());
    } finally {
      // Since Java 21, exit first searches every jar for a logger. Returning is quicker, but would
      // wait for any thread that a solver has left running.
      if (status != 0 || anotherThreadWouldLinger()) {
        System.exit(status);
      }
    }
  }

  /** SLF4J picks its provider when the first logger is made, and Logback is slow to start. */
  static void chooseLogging(List<String> words) {
    int end = words.contains("--") ? words.indexOf("--") : words.size();
    if (words.subList(0, end).contains(Option.VERBOSE.flag())) {
      System.setProperty(
          "logback.configurationFile", String.valueOf(Main.class.getResource("verbose.xml")));
    } else {
      System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
      System.setProperty("slf4j.internal.verbosity", "WARN");
      // Even so SLF4J takes 9 ms to start, which another core can spend while commands are found.
      new Thread(LoggerFactory::getILoggerFactory).start();
    }
  }

  private static boolean anotherThreadWouldLinger() {
    Thread[] threads = new Thread[Thread.activeCount()];
    int count = Thread.enumerate(threads);
    for (int i = 0; i < count; i++) {
      if (!threads[i].isDaemon() && !threads[i].equals(Thread.currentThread())) {
        return true;
      }
    }
    return false;
  }

  /** Runs one command line, and gives its exit status. */
  static int run(List<String> words, Console console, Installation installation) {
    ChosenProviders providers = null;
    try {
      CommandLine line = CommandLine.parse(words);
      Command command = line.command();
      Arguments arguments = line.arguments();
      Catalogue catalogue = installation.catalogue(arguments.text(Option.PLUGINS), console);
      int status = ExitStatus.DONE;
      if (arguments.has(Option.HELP)) {
        console.print(HelpText.of(command, catalogue));
      } else if (arguments.has(Option.VERSION)) {
        console.print("hanoi " + Installation.version() + "\n");
      } else {
        line.check();
        providers = new ChosenProviders(catalogue, arguments.text(Option.SOLVER), console);
        if (console.isTerminal(0)
            && command.takesPuzzle()
            && new PuzzleInput(arguments, console).isOnStdin()) {
          // A person at a terminal gets help, and is not left waiting.
          console.print(HelpText.of(command, catalogue));
        } else {
          status = command.run(arguments, console, providers);
        }
      }
      console.stdout().flush();
      return status;
    } catch (Throwable thrown) { // a plug-in can throw anything
      return Failures.report(
          thrown, console, providers == null ? List.of() : providers.suspects(thrown));
    } finally {
      console.stopProgress();
    }
  }
}
