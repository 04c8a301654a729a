package hanoi.io.puzzle;

import hanoi.api.BadInputException;
import hanoi.api.Position;
import hanoi.io.text.MessageText;

/** Positions in arguments, files and output. */
public final class PositionText {
  private PositionText() {}

  /** Reads slashes or nested lists; {@code what} names the text in an error. */
  static Position parse(String what, String text) {
    try {
      return Position.parse(text);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          what
              + " "
              + MessageText.quoted(text.strip())
              + ": "
              + MessageText.escaped(String.valueOf(e.getMessage()), 200)
              + "; list every peg, each bottom first, as in 3,2/1/ or [[3,2],[1],[]]");
    }
  }

  /** Returns a position as nested lists, such as {@code [[3,2],[1],[]]}. */
  public static String json(Position position) {
    return "[[" + position.toSlashes().replace("/", "],[") + "]]";
  }
}
