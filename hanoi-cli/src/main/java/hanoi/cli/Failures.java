package hanoi.cli;

import static java.util.stream.Collectors.joining;

import hanoi.api.BadInputException;
import hanoi.api.Provided;
import hanoi.api.SelectionException;
import hanoi.command.ExitStatus;
import hanoi.command.console.Console;
import hanoi.command.console.Stdout;
import java.io.IOException;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever went wrong into one line and an exit status. */
final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  static int report(Throwable thrown, Console console, Collection<Provided<?>> suspects) {
    IOException failedWrite = console.stdout().failure();
    if (failedWrite != null && Stdout.isClosedPipe(failedWrite)) {
      return ExitStatus.CLOSED_PIPE;
    }
    LOG.debug("the command failed", thrown);
    if (thrown instanceof BadInputException || thrown instanceof SelectionException) {
      console.warn(String.valueOf(thrown.getMessage()));
      return ExitStatus.BAD_INPUT;
    }
    console.warn(
        failedWrite != null
            ? "cannot write the output: " + failedWrite.getMessage()
            : describe(thrown, suspects));
    return ExitStatus.FAILED;
  }

  /** Words for a failure that is not the user's fault. */
  static String describe(Throwable thrown, Collection<Provided<?>> suspects) {

    String plugins = suspects.stream().map(Provided::toString).collect(joining(" or "));
    if (thrown instanceof OutOfMemoryError) {
      long heap = Runtime.getRuntime().maxMemory() >> 20;
      // A solver that knows what it needs says so in the error.
      Matcher advice =
          Pattern.compile("-Xmx[0-9]+[mg]").matcher(String.valueOf(thrown.getMessage()));
      String option = advice.find() ? advice.group() : "-Xmx" + Math.max(2, heap / 512) + "g";
      return "out of memory"
          + (suspects.isEmpty() ? "" : " in " + plugins)
          + " with a heap of "
          + heap
          + " MiB; raise it, as in JAVA_OPTS="
          + option;
    }
    if (!suspects.isEmpty()) {
      return "the plug-in " + plugins + " failed: " + thrown + "; --verbose shows where";
    }
    return thrown instanceof IOException
        ? "cannot read the input: " + thrown.getMessage()
        : "internal error: " + thrown + "; --verbose shows where";
  }
}
