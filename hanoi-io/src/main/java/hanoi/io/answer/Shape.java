package hanoi.io.answer;

import java.util.List;

/**
 * What a line is, judging by its symbols alone.
 *
 * @param kind what it is
 * @param moves for a line of moves, which symbols hold each
 * @param notation for a line of moves, the name of their notation
 * @param hasRemark whether something follows the move, and was passed over
 */
record Shape(Kind kind, List<Slots> moves, String notation, boolean hasRemark) {
  enum Kind {
    END,
    BLANK,
    MOVES,
    HEADER,
    /** A number alone. */
    COUNT,
    /** Nearly a move, and no sentence. */
    DAMAGED,
    /** Prose that could hide a move: it holds a digit and is no heading. */
    NUMERIC_TEXT,
    TEXT
  }

  /**
   * The indexes of a move's symbols.
   *
   * @param disk -1 if the move names none
   * @param diskLeads whether that number stands bare at the front, where it may be numbering
   */
  record Slots(int disk, boolean diskLeads, int from, int to) {
    Slots shifted(int by) {
      return new Slots(disk < 0 ? disk : disk + by, diskLeads, from + by, to + by);
    }
  }

  static Shape of(Kind kind) {
    return new Shape(kind, List.of(), "", false);
  }
}
