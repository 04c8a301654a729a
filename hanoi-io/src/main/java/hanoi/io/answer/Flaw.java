package hanoi.io.answer;

import hanoi.io.text.Shown;
import org.jspecify.annotations.Nullable;

/**
 * Why an answer cannot be followed any further.
 *
 * @param reason its name in reports
 * @param line where it is, if it is in one place
 * @param message the same for people
 */
public record Flaw(String reason, @Nullable Long line, String message) {
  static final Flaw NO_MOVES =
      new Flaw("no-moves", null, "no moves were found; write them one a line, as in '1 3'");

  static Flaw brokenEntry(long line, String text) {
    return new Flaw("broken-entry", line, Shown.quoted(text) + " cannot be read as a move");
  }
}
