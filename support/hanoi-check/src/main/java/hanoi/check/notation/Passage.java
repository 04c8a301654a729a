package hanoi.check.notation;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves that belong together, such as one list or one run of lines.
 *
 * @param start the line on which it starts
 * @param entries its moves, as far as a gap or a broken entry
 * @param stop that gap or broken entry, or the line that breaks off; null if there is none
 * @param beyond the moves after the stop, which are not replayed
 * @param last the latest line that an entry stands on, which is not the last step's if an earlier
 *     step has been replaced
 */
public record Passage(
    Line start, List<Entry> entries, End end, @Nullable Line stop, List<Entry> beyond, Line last) {
  public Passage(
      Line start, List<Entry> entries, End end, @Nullable Line stop, List<Entry> beyond) {
    this(start, entries, end, stop, beyond, latestLine(start, entries));
  }

  private static Line latestLine(Line start, List<Entry> entries) {
    Line latest = start;
    for (Entry entry : entries) {
      latest = entry.line().number() >= latest.number() ? entry.line() : latest;
    }
    return latest;
  }

  /** What comes after its entries. */
  public enum End {
    COMPLETE,
    /** Moves are left out, as "..." or a jump in the steps' numbers shows. */
    GAP,
    /** The text ends in the middle of a move or a list. */
    CUT_OFF,
    /** The next entry, step or position cannot be read as a move. */
    BROKEN
  }

  /** The lines of some moves, with nothing after them. */
  public static Passage of(List<Entry> entries) {
    return new Passage(entries.get(0).line(), entries, End.COMPLETE, null, List.of());
  }

  /** The same moves with another end. */
  public Passage ending(End how, @Nullable Line where) {
    return new Passage(start, entries, how, where, beyond, last);
  }

  /** All its moves, whether they are replayed or not. */
  public List<Entry> written() {
    return beyond.isEmpty() ? entries : Stream.concat(entries.stream(), beyond.stream()).toList();
  }

  /** The index of its last line. A whole list counts as one line. */
  public int endIndex() {
    return Math.max(start.index(), last.index());
  }

  /** From its start to its last entry. */
  public LineRange lines() {
    return new LineRange(start.number(), last.number());
  }
}
