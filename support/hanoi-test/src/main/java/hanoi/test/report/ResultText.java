package hanoi.test.report;

import hanoi.api.Puzzle;
import hanoi.io.text.MessageText;
import hanoi.test.mark.Excerpt;
import hanoi.test.mark.Result;
import hanoi.test.mark.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The report on a single program. Its last line starts with the verdict. */
public final class ResultText {
  private ResultText() {}

  public static String of(Result result, Suite suite) throws IOException {
    Suite.Case failed = result.failedCase();
    String verdict = result.verdict().label();
    String message = MessageText.escaped(result.message(), 600);
    if (failed == null) {
      String time = result.isAccepted() ? ", the slowest in " + result.seconds() + " s" : "";
      return result.details() + verdict + ": " + message + time + "\n";
    }
    int inputs = suite.cases().size();
    String score =
        suite.isJudge() || inputs == 1
            ? ""
            : "It passed " + result.passed() + " of " + inputs + " sizes.\n";
    Optional<Puzzle> puzzle = suite.puzzleOf(failed);
    Optional<String> explainCommand =
        puzzle.isPresent() ? ExplainHint.commandFor(puzzle.get()) : Optional.empty();
    return (suite.isJudge() ? saveAndShow(failed.input()) : "")
        + result.details()
        + score
        + verdict
        + " on "
        + failed.name()
        + ": "
        + message
        + explainCommand.map(command -> "; see " + command).orElse("")
        + "\n";
  }

  /** Saves a judge's input in a file that outlasts the test, and shows it. */
  private static String saveAndShow(String input) throws IOException {
    Path file = Files.writeString(Files.createTempFile("hanoi-", ".in"), input);
    return Excerpt.ends("The input, which is in " + file, input);
  }
}
