package hanoi.test.run;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads and tidies what a program or its compiler wrote to stderr. */
public final class StackTraces {
  /** The lines about Hanoi's drivers, and about the runtime's code that starts a program. */
  private static final List<Pattern> FOREIGN_FRAMES =
      List.of(
          Pattern.compile(
              "(?m)^  File \"(?:\\.hanoi/driver\\.py|<frozen runpy>|[^\"\n]*/runpy\\.py)\".*\n(?:    .*\n){0,9}"),
          Pattern.compile(
              "(?m)^\tat (?:hanoi\\.test\\.|java\\.base/(?:jdk\\.internal|java\\.lang)\\.reflect\\.).*\n"),
          Pattern.compile("(?m)^ +at .*(?:node:internal/|node:vm|\\.hanoi/driver\\.js).*\n"),
          Pattern.compile("(?m)^(?:In file included| +) from (?:\\.hanoi/|<command-line>).*\n"));

  /** Python lists the innermost frame last. A library's frame has an absolute path. */
  private static final Pattern PYTHON_FRAME =
      Pattern.compile("(?m)^  File \"([^\"</][^\"\n]*)\", line (\\d+)");

  /** Java and Node list the innermost frame first. A library's frame names its module. */
  private static final Pattern JAVA_OR_NODE_FRAME =
      Pattern.compile("(?m)^\\s+at (?:[^/(\n]*\\()?([^/(:\n][^(:\n]*\\.(?:java|js)):(\\d+)");

  private StackTraces() {}

  /** Leaves out the temporary folder in which the program ran, and frames that are not its own. */
  static String inStudentsTerms(String errors, Path folder) {
    String text =
        errors
            .replace("file://" + folder + "/", "")
            .replace(folder + File.separator + "./", "")
            .replace(folder + File.separator, "")
            .replaceAll("(?m)(^|from )\\./", "$1")
            .replace("main_of_the_source", "main"); // as driver.cpp renames it
    for (Pattern frame : FOREIGN_FRAMES) {
      text = frame.matcher(text).replaceAll("");
    }
    return text;
  }

  /** Where in the student's own code an exception was thrown, as in "hanoi.py, line 3". */
  public static Optional<String> placeOfException(String errors) {
    Optional<MatchResult> frame =
        PYTHON_FRAME
            .matcher(errors)
            .results()
            .reduce((outer, inner) -> inner)
            .or(() -> JAVA_OR_NODE_FRAME.matcher(errors).results().findFirst());
    return frame.map(found -> found.group(1) + ", line " + found.group(2));
  }
}
