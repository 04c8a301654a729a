package hanoi.check.event;

import java.util.List;

/** Something that an answer says. Decoration gives no event. */
public sealed interface Event
    permits WrittenMove,
        Event.Picture,
        Event.Text,
        Event.Count,
        Event.Gap,
        Event.Broken,
        Event.CutOff,
        Event.ListStart,
        Event.ListEnd {
  long line();

  /**
   * A picture of the pegs.
   *
   * @param stacks each peg's disks as they are written; none if the picture cannot be read
   */
  record Picture(long line, List<List<Integer>> stacks) implements Event {}

  /**
   * Prose, after which another attempt may start.
   *
   * @param suspect its text if it may hide a move, or else empty
   */
  record Text(long line, String suspect) implements Event {}

  /** A number alone, which is usually the count of the moves. */
  record Count(long line, String digits) implements Event {}

  /** Words or dots which say that moves are left out. */
  record Gap(long line, Omission omission) implements Event {}

  /** What stands in the place of a move, but cannot be read. */
  record Broken(long line, String text) implements Event {}

  /** The text stops within a move, or a list is never closed. */
  record CutOff(long line) implements Event {}

  record ListStart(long line) implements Event {}

  record ListEnd(long line) implements Event {}
}
