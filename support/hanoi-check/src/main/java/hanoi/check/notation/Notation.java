package hanoi.check.notation;

import java.util.List;

/** One way in which lines hold moves. */
public interface Notation {
  /** The moves on a line, or none. */
  List<WrittenMove> moves(LineText line);
}
