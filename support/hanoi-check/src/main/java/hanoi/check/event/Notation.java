package hanoi.check.event;

import hanoi.check.text.Line;
import java.util.List;

/** One way in which lines hold moves. It sees the lines in order, and may remember them. */
public interface Notation {
  /** The moves on a line, or none. */
  List<WrittenMove> moves(Line line);

  /** Whether the same line would always give the same moves. */
  default boolean isRepeatable() {
    return true;
  }
}
