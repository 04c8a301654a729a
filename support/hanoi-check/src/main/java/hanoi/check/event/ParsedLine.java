package hanoi.check.event;

import hanoi.check.text.Line;
import java.util.List;

/**
 * A line, and what has been found in it so far.
 *
 * @param events its moves, a picture, or a whole list that starts on it; none while it is unknown
 */
public record ParsedLine(Line line, List<? extends Event> events) {
  public static ParsedLine unknown(Line line) {
    return new ParsedLine(line, List.of());
  }

  public boolean isUnknown() {
    return events.isEmpty();
  }

  /** Whether it is a line of moves, and no bracketed list. */
  public boolean isMoves() {
    return !events.isEmpty() && events.get(0) instanceof WrittenMove;
  }

  public boolean isPicture() {
    return !events.isEmpty() && events.get(0) instanceof Event.Picture;
  }

  public WrittenMove firstMove() {
    return (WrittenMove) events.get(0);
  }
}
