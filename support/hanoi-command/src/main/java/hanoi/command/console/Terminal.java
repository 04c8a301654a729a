package hanoi.command.console;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.io.picture.Screen;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;

/** Finds out the terminal's size, colours and locale, for which Java 17 has no API. */
final class Terminal {
  private static final int USUAL_COLUMNS = 80;
  private static final int USUAL_ROWS = 24;

  private Terminal() {}

  /** Whether stdin and stdout are both terminals. Only the launcher can tell for each stream. */
  @SuppressWarnings("SystemConsoleNull") // without a terminal, Java 17 has no console
  static boolean isAttached() {
    java.io.Console console = System.console();
    try {
      // Java 22 to 24 have a console even without a terminal, and this method to say so.
      return console != null
          && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  static Screen screen() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return Screen.PLAIN;
    }
    boolean hasColour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    String[] size = rowsAndColumns().split(" ", -1);
    return size.length == 2
        ? Screen.terminal(Integer.parseInt(size[1]), Integer.parseInt(size[0]), hasColour)
        : Screen.terminal(USUAL_COLUMNS, USUAL_ROWS, hasColour);
  }

  /**
   * Returns the user's locale, or "". The launcher overrides LC_ALL, and passes the user's own
   * value in the property hanoi.userLocale, after an equals sign.
   */
  static String locale() {
    String all = System.getProperty("hanoi.userLocale", System.getenv().getOrDefault("LC_ALL", ""));
    return Stream.of(all.replace("=", ""), System.getenv("LC_CTYPE"), System.getenv("LANG"))
        .filter(value -> value != null && !value.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** Returns the terminal's size, such as "24 80", or "" if it cannot be found out. */
  private static String rowsAndColumns() {
    ProcessBuilder stty =
        new ProcessBuilder("stty", "size")
            .redirectInput(new File("/dev/tty"))
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    try (InputStream in = stty.start().getInputStream()) {
      String size = new String(in.readAllBytes(), US_ASCII).strip();
      return size.matches("[1-9][0-9]{0,4} [1-9][0-9]{0,4}") ? size : "";
    } catch (IOException e) {
      return "";
    }
  }
}
