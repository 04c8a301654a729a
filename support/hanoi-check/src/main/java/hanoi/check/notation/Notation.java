package hanoi.check.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One way in which lines hold moves. */
public interface Notation {
  /** The moves on a line, or none. */
  List<WrittenMove> moves(LineText line);

  /** The moves on some lines. Each distinct line is parsed once. */
  default List<Entry> entriesIn(List<Line> lines) {
    Map<LineText, List<WrittenMove>> parsed = new HashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (Line line : lines) {
      parsed
          .computeIfAbsent(line.text(), this::moves)
          .forEach(move -> entries.add(new Entry(move, line)));
    }
    return entries;
  }

  /** The wording as {@code --pattern} takes it, if it was given or guessed. */
  default @Nullable String pattern() {
    return null;
  }
}
