package hanoi.grade;

import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.command.CheckerOptions;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.grade.output.JsonLinesWriter;
import hanoi.grade.output.Outcome;
import hanoi.grade.output.OutcomeWriter;
import hanoi.grade.output.TableWriter;
import hanoi.io.picture.Screen;
import hanoi.io.text.JsonLine;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * Checks files of answers to one puzzle, and writes their reports. Each method gives the exit
 * status.
 */
record AnswerCheck(PuzzleInput input, Arguments arguments, Console console, Providers providers) {
  /** Checks one file, and prints its whole report. */
  int ofOne(String file) throws IOException {
    Report report;
    try (InputStream answer = input.openAnswer(file)) {
      report = checker().check(answer);
    }
    if (arguments.has(Option.JSON)) {
      console.print(JsonLine.of(report.toMap()) + "\n");
    } else {
      Screen screen = console.screen();
      console.print(report.toString(screen.columns(), screen.rows(), screen.hasColour()));
    }
    return status(report);
  }

  /** Prints a line for each of several answers, even for an empty folder or an unreadable file. */
  int ofMany(List<String> files) throws IOException {
    Checker checker = checker();
    OutcomeWriter writer =
        arguments.has(Option.JSON)
            ? new JsonLinesWriter(console.stdout(), List.of())
            : new TableWriter(console.stdout(), List.of(), arguments.has(Option.CSV));
    int status = ExitStatus.DONE;
    for (String file : files) {
      if (new File(file).isDirectory() && new File(file).canRead()) {
        writer.write(Outcome.ofEmptyFolder(file));
        status = Math.max(status, ExitStatus.REJECTED);
        continue;
      }
      Outcome outcome;
      try (InputStream answer = input.openAnswer(file)) {
        Report report = checker.check(answer);
        outcome = Outcome.ofFile(file, report);
        status = Math.max(status, status(report));
      } catch (BadInputException | IOException e) {
        outcome = Outcome.ofUnreadFile(file, String.valueOf(e.getMessage()));
        console.warn(outcome.error());
        status = ExitStatus.BAD_INPUT;
      }
      writer.write(outcome);
    }
    writer.finish();
    return status;
  }

  private Checker checker() throws IOException {
    Puzzle puzzle = input.playable();
    Checker plain = Checker.of(puzzle, providers.catalogueFor(puzzle));
    return CheckerOptions.apply(
        plain, input.options(), arguments.pattern(Option.PATTERN), arguments.has(Option.STRICT));
  }

  private int status(Report report) {
    Verdict verdict = report.verdict();
    boolean passes =
        verdict == Verdict.OPTIMAL
            || (verdict == Verdict.SOLVED && !arguments.has(CheckCommand.OPTIMAL));
    return passes ? ExitStatus.DONE : ExitStatus.REJECTED;
  }
}
