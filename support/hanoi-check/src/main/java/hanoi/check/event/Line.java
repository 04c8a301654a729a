package hanoi.check.event;

import hanoi.check.text.Tokens;
import hanoi.io.text.MessageText;
import java.util.Arrays;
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
    WrittenMove[] numbered = new WrittenMove[moves.size()];
    for (int i = 0; i < numbered.length; i++) {
      numbered[i] = moves.get(i).onLine(number);
    }
    return new Line(number, words, Arrays.asList(numbered));
  }

  /** The same line, with other events than those found so far. */
  public Line with(Event... found) {
    return new Line(number, words, Arrays.asList(found));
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

  @SuppressWarnings("unchecked") // if the first event of a line is a move, all are
  public List<WrittenMove> moves() {
    return isMoves() ? (List<WrittenMove>) events : List.of();
  }

  /** As in "line 3, 'A -> ?'". */
  public String quoted() {
    return "line " + number + ", " + MessageText.quoted(words.text());
  }
}
