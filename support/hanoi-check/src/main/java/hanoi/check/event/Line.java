package hanoi.check.event;

import com.google.common.collect.Lists;
import hanoi.check.text.Tokens;
import hanoi.io.text.MessageText;
import java.util.List;

/**
 * A visible line of an answer, or a part of one, and what has been found in it so far.
 *
 * @param number from 1
 * @param events its moves, a picture, or a whole list that starts on it; none while it is unknown
 */
public record Line(long number, Tokens words, List<? extends Event> events) {
  /** A line with the moves, if any, that a notation finds in it. */
  public static Line of(long number, Tokens words, Notation notation) {
    return withMoves(number, words, notation.moves(words));
  }

  static Line withMoves(long number, Tokens words, List<WrittenMove> moves) {
    return new Line(
        number,
        words,
        moves.size() == 1
            ? List.of(moves.get(0).onLine(number))
            : moves.stream().map(move -> move.onLine(number)).toList());
  }

  /** The same line, with other events than those found so far. */
  public Line with(Event... found) {
    return new Line(number, words, List.of(found));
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

  public List<WrittenMove> moves() {
    return isMoves() ? Lists.transform(events, WrittenMove.class::cast) : List.of();
  }

  /** As in "line 3, 'A -> ?'". */
  public String quoted() {
    return "line " + number + ", " + MessageText.quoted(words.text());
  }
}
