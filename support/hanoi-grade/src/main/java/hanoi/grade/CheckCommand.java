package hanoi.grade;

import static hanoi.command.Option.CSV;
import static hanoi.command.Option.JSON;
import static hanoi.command.Option.PATTERN;
import static hanoi.command.Option.STRICT;

import hanoi.api.BadInputException;
import hanoi.command.Arguments;
import hanoi.command.InputFiles;
import hanoi.command.JudgeInput;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleCommand;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.puzzle.PuzzleOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * {@code hanoi check}. Works out which operands are the puzzle and which are answers, and has the
 * answers checked.
 */
public final class CheckCommand extends PuzzleCommand {
  static final Option ANSWER = new Option("--answer", "FILE", "the answer to read; - is stdin");
  static final Option OPTIMAL =
      new Option("--optimal", "", "reject an answer that is longer than needed");

  public CheckCommand() {
    super(
        "check",
        "PUZZLE [FILE...]",
        "judge answers, and say where they go wrong",
        ANSWER,
        PATTERN,
        STRICT,
        OPTIMAL,
        JSON,
        CSV,
        JudgeInput.JUDGE);
  }

  @Override
  public String details() {
    return """
        Each FILE is an answer or a folder of them; without one, the answer is on stdin.
        Several get a table. In --pattern, {} is any one token. With --judge, PUZZLE is
        that judge's input, and FILE must be its output, token for token.
        """;
  }

  @Override
  protected int maxOperands(Arguments arguments) {
    return Integer.MAX_VALUE;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(JSON, CSV);
    if (arguments.has(JudgeInput.JUDGE)) {
      return OutputCheck.run(arguments, console, providers);
    }
    List<String> operands = arguments.operands();
    boolean hasPuzzle = startsWithPuzzle(arguments);
    List<String> named = operands.subList(hasPuzzle ? 1 : 0, operands.size());
    if (!named.isEmpty() && arguments.has(ANSWER)) {
      throw new BadInputException("give the answers as operands or by --answer, not both");
    }
    List<String> names =
        named.isEmpty() ? List.of(arguments.text(ANSWER, InputFiles.STDIN)) : named;
    List<String> files = answersIn(names);
    if (files.equals(names) && names.size() == 1 && new File(names.get(0)).isDirectory()) {
      throw new BadInputException("there is no file to check in that folder");
    }
    files.stream()
        .filter(InputFiles::isSource)
        .findFirst()
        .ifPresent(
            source ->
                console.warn(
                    "warning: "
                        + source
                        + " is read as an answer, and not run; hanoi test runs programs"));
    PuzzleInput input = new PuzzleInput(arguments, console, hasPuzzle ? operands.get(0) : null);
    boolean isOneFile =
        files.size() == 1 && (named.isEmpty() || (named.equals(files) && !arguments.has(JSON)));
    AnswerCheck check = new AnswerCheck(input, arguments, console, providers);
    return isOneFile && !arguments.has(CSV) ? check.ofOne(files.get(0)) : check.ofMany(files);
  }

  /**
   * Replaces each folder by the files in and below it. A student's folder that has no file stays in
   * the list, so that the student gets a row.
   */
  private static List<String> answersIn(List<String> names) throws IOException {
    List<String> answers = new ArrayList<>();
    for (String name : names) {
      List<String> files = new ArrayList<>(InputFiles.withFoldersListed(List.of(name)));
      if (new File(name).isDirectory()) {
        for (Path entry : InputFiles.entriesOf(Path.of(name))) {
          if (Files.isDirectory(entry) && InputFiles.filesIn(entry).isEmpty()) {
            files.add(entry.toString());
          }
        }
        Collections.sort(files);
      }
      answers.addAll(files.isEmpty() ? List.of(name) : files);
    }
    return answers;
  }

  /** Whether the first operand is the puzzle. It need not be, if the options give a position. */
  private static boolean startsWithPuzzle(Arguments arguments) throws IOException {
    List<String> operands = arguments.operands();
    if (operands.isEmpty()) {
      return false;
    }
    PuzzleOptions options = PuzzleInput.optionsOf(arguments);
    File first = new File(operands.get(0));
    boolean isLonePipe =
        operands.size() == 1 && first.exists() && !first.isFile() && !first.isDirectory();
    return !options.holdsPosition()
        || arguments.has(ANSWER)
        || isLonePipe
        || PuzzleInput.isPuzzle(operands.get(0), options);
  }
}
