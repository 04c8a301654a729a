package hanoi.command;

import hanoi.api.BadInputException;
import hanoi.api.HeapTooSmallError;
import hanoi.api.PluginException;
import hanoi.api.SelectionException;
import hanoi.command.console.Console;
import hanoi.command.console.Stdout;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Turns an exception or an error into a one-line message on stderr and an exit status. */
public final class Failures {
  private static final Logger LOG = Logs.of(Failures.class);

  private Failures() {}

  public static int report(Throwable thrown, Console console) {
    IOException failedWrite = console.stdout().failure();
    if (failedWrite != null && Stdout.isClosedPipe(failedWrite)) {
      return ExitStatus.CLOSED_PIPE;
    }
    LOG.debug("the command failed", thrown);
    boolean isUsersFault = isUsersFault(thrown);
    console.warn(
        failedWrite == null || isUsersFault
            ? describe(thrown)
            : "cannot write the output: " + failedWrite.getMessage());
    return isUsersFault ? ExitStatus.BAD_INPUT : ExitStatus.FAILED;
  }

  private static boolean isUsersFault(Throwable thrown) {
    return thrown instanceof BadInputException || thrown instanceof SelectionException;
  }

  public static String describe(Throwable thrown) {
    if (isUsersFault(thrown)) {
      return String.valueOf(thrown.getMessage());
    }
    if (thrown instanceof PluginException) {
      Throwable cause = thrown.getCause();
      String advice =
          cause instanceof OutOfMemoryError
              ? moreMemory(cause)
              : "--verbose shows where it happened";
      return thrown.getMessage() + (cause == null ? "" : "; " + advice);
    }
    if (thrown instanceof OutOfMemoryError) {
      return "out of memory; " + moreMemory(thrown);
    }
    return thrown instanceof IOException
        ? "cannot read the input: " + thrown.getMessage()
        : "internal error: " + thrown + "; --verbose shows where it happened";
  }

  private static String moreMemory(@Nullable Throwable error) {
    long heap = Runtime.getRuntime().maxMemory() >> 20;
    long gibibytes =
        error instanceof HeapTooSmallError known ? known.gibibytes() : Math.max(2, heap / 512);
    return "raise the heap from " + heap + " MiB, as in JAVA_OPTS=-Xmx" + gibibytes + "g";
  }
}
