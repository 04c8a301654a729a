package hanoi.check;

import java.util.Locale;

/** What an answer amounts to. */
public enum Verdict {
  /** It ends on the goal, and is no longer than the least known. */
  OPTIMAL,
  /** It ends on the goal, but is longer or the least is unknown. */
  SOLVED,
  /** Its moves are legal, but do not end on the goal. */
  UNFINISHED,
  /** A move breaks a rule. */
  ILLEGAL,
  /** It has no moves, or there is a reason to doubt that its moves were read as they were meant. */
  UNREADABLE;

  /** {@return its name in reports, such as "optimal"} */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
