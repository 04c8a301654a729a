package hanoi.test.submission;

import hanoi.io.text.MessageText;
import hanoi.test.run.Crash;
import hanoi.test.run.StackTraces;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A submission cannot be built. The message is the compiler's whole output, or else Hanoi's own
 * reason.
 */
public final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  /**
   * Patterns for the line that explains most, best first. The linker's complaint says more than the
   * compiler's "ld returned 1".
   */
  private static final List<Pattern> CAUSES =
      List.of(
          Pattern.compile(
              "(?im)(?:undefined reference to|multiple definition of|undefined symbol|duplicate symbol|cannot find -l).*"),
          Pattern.compile("(?m)^(?:.*\\berror:|\\w*Error\\b).*"),
          Pattern.compile("(?im)^.*error\\b.*"),
          Pattern.compile(".+"));

  public CompileException(String message) {
    super(message);
  }

  public String compilerOutput() {
    return String.valueOf(getMessage());
  }

  /** The one line of the compiler's output that explains most. */
  public String cause() {
    String said = compilerOutput();
    String line =
        CAUSES.stream()
            .flatMap(cause -> cause.matcher(said).results())
            .findFirst()
            .map(MatchResult::group)
            .orElse("");
    return MessageText.escaped(line.strip(), 200)
        + StackTraces.placeOfException(said)
            .map(place -> " (" + MessageText.escaped(place, 200) + ")")
            .orElse("")
        + Crash.python2Hint(said);
  }
}
