package hanoi.test;

import hanoi.io.text.MessageText;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A submission cannot be built. The message is all that the compiler said. */
final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  /**
   * The line that explains most. A linker's own comes before the compiler's word that it failed.
   */
  private static final List<Pattern> CAUSES =
      List.of(
          Pattern.compile(
              "(?im)(?:undefined reference to|multiple definition of|undefined symbol|duplicate symbol|cannot find -l).*"),
          Pattern.compile("(?m)^(?:.*\\berror:|\\w*Error\\b).*"),
          Pattern.compile("(?im)^.*error\\b.*"),
          Pattern.compile(".+"));

  CompileException(String message) {
    super(message);
  }

  String compilerOutput() {
    return String.valueOf(getMessage());
  }

  /** The one line of the compiler's output that explains most. */
  String cause() {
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
