package hanoi.check.notation;

import java.util.ArrayList;
import java.util.List;

/**
 * A move of the answer, and the line on which it stands.
 *
 * @param followsPrompt whether other text comes first on that line, as in "How many disks? A -> C"
 */
public record Entry(WrittenMove move, Line line, boolean followsPrompt) {
  public Entry(WrittenMove move, Line line) {
    this(move, line, false);
  }

  /** Divides entries, which are in order, into those of each line. */
  public static List<List<Entry>> byLine(List<Entry> entries) {
    List<List<Entry>> lines = new ArrayList<>();
    for (int start = 0, at = 1; at <= entries.size(); at++) {
      if (at == entries.size() || entries.get(at).line.index() != entries.get(start).line.index()) {
        lines.add(entries.subList(start, at));
        start = at;
      }
    }
    return lines;
  }
}
