package hanoi.cli;

import hanoi.command.Dispatcher;
import hanoi.command.Logs;
import hanoi.command.Option;
import hanoi.command.console.Console;
import java.util.List;

/** The {@code hanoi} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    List<String> words = List.of(args);
    chooseLogging(words);
    Console console = Console.ofProcess();
    System.setOut(System.err); // what a plug-in prints must not get among the results
    System.exit(Dispatcher.run(words, console, Installation.ofProcess()));
  }

  /** SLF4J picks its provider when the first logger is made, and Logback is slow to start. */
  static void chooseLogging(List<String> words) {
    int end = words.contains("--") ? words.indexOf("--") : words.size();
    if (words.subList(0, end).contains(Option.VERBOSE.flag())) {
      System.setProperty(
          "logback.configurationFile", String.valueOf(Main.class.getResource("verbose.xml")));
    } else {
      Logs.silence();
    }
  }
}
