package hanoi.check.event;

import hanoi.check.text.Tokens;
import java.util.List;

/** One way in which lines hold moves. */
public interface Notation {
  /** The moves on a line, or none. They do not know the line's number yet. */
  List<WrittenMove> moves(Tokens words);

  /** Tries this notation, and then another. */
  default Notation or(Notation other) {
    return words -> {
      List<WrittenMove> moves = moves(words);
      return moves.isEmpty() ? other.moves(words) : moves;
    };
  }
}
