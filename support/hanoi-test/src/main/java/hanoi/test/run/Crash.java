package hanoi.test.run;

import hanoi.io.text.MessageText;
import java.util.Map;
import java.util.regex.Pattern;

/** Says why a program ended with a status other than 0. */
public final class Crash {
  /**
   * A process that a signal ends has this status plus the signal's number. The signals below have
   * the same numbers on Linux and macOS.
   */
  private static final int SIGNALLED = 128;

  private static final Map<Integer, String> SIGNALS =
      Map.of(
          4,
          "SIGILL, an illegal instruction",
          5,
          "SIGTRAP",
          6,
          "SIGABRT, an abort",
          8,
          "SIGFPE, as from a division by zero",
          9,
          "SIGKILL, as when memory runs out",
          11,
          "SIGSEGV, a bad address or a full stack",
          13,
          "SIGPIPE",
          15,
          "SIGTERM");

  /** The line that names an exception, in Java, Python, JavaScript or C++. */
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "(?m)^(?:Exception in thread \"[^\"]{0,80}\" |terminate called after throwing an instance of )(.+)|^([\\w.$]{0,200}(?:Error|Exception)\\b.*)");

  /** What Python and Java's Scanner throw when a program reads past the end of its input. */
  private static final Pattern END_OF_INPUT =
      Pattern.compile("EOFError|NoSuchElementException.*\\s+at \\S*java\\.util\\.Scanner");

  /** How Python, Java, C++ and Node say that they were refused memory. */
  private static final Pattern OUT_OF_MEMORY =
      Pattern.compile(
          "(?m)^[\\w.]*MemoryError\\b|java\\.lang\\.OutOfMemoryError|std::bad_alloc|^FATAL ERROR: .*out of memory|Array buffer allocation failed");

  /** What Python 3 says about the statements and the names that only Python 2 has. */
  private static final Pattern PYTHON_2 =
      Pattern.compile(
          "Missing parentheses in call to|name '(?:raw_input|xrange|long|unicode)' is not defined|(?m)^ +print +[^(\\s].*\n.*\nSyntaxError|multiple exception types must be|'sys' has no attribute 'maxint'");

  private Crash() {}

  /** Names the exception and its place, or else the signal or the exit status. */
  public static String cause(ProgramRun run) {
    String errors = run.errors();
    String ending = SIGNALS.getOrDefault(run.status() - SIGNALLED, "exit status " + run.status());
    String where = MessageText.escaped(StackTraces.placeOfException(errors).orElse(ending), 200);
    return EXCEPTION
            .matcher(errors)
            .results()
            .reduce((earlier, later) -> earlier.group(1) != null ? earlier : later)
            .map(found -> found.group(found.group(1) == null ? 2 : 1))
            .map(exception -> MessageText.escaped(exception, 200) + " (" + where + ")")
            .orElse(ending)
        + (END_OF_INPUT.matcher(errors).find() ? "; it asks for more input than it gets" : "")
        + python2Hint(errors);
  }

  static boolean isOutOfMemory(String errors) {
    return OUT_OF_MEMORY.matcher(errors).find();
  }

  /** A remark to append to a message, or "" if the errors show no sign of Python 2. */
  public static String python2Hint(String errors) {
    return PYTHON_2.matcher(errors).find()
        ? "; this looks like Python 2, but it is run as Python 3"
        : "";
  }
}
