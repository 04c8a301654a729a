package hanoi.check.notation;

import hanoi.check.text.Kind;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import hanoi.io.text.WholeNumber;
import java.util.function.Predicate;

/**
 * The text that follows the moves on a line, as in "A to C (this frees disk 2)". A remark may say
 * the last move again, but must hold no other move.
 */
final class Remark {
  private Remark() {}

  /**
   * Whether the rest of a line is only a remark. It must be set apart by a mark or a bracket. After
   * a move with "to" or an arrow it may also run on, as in "A to C using B". A line that ends in a
   * colon is a heading, and so has no remark.
   */
  static boolean isHarmless(Tokens rest, WrittenMove last, boolean isLinked) {
    TokenCursor cursor = new TokenCursor(rest);
    boolean isStopped = cursor.sees(Kind.STOP, Kind.COMMA, Kind.COLON);
    cursor.skip(Kind.STOP, Kind.COMMA, Kind.COLON, Kind.FENCE, Kind.CLOSE);
    if (cursor.isAtEnd()) {
      return !rest.last().is(Kind.COLON);
    }
    boolean mayBePeg =
        cursor.peek(1).is(Kind.NUMBER)
            && WholeNumber.is(last.to())
            && !cursor.peek(2).is(Kind.DISKS);
    boolean isSetApart =
        cursor.sees(Kind.HASH, Kind.SLASH)
            || (cursor.sees(Kind.DASH) && !mayBePeg)
            || (cursor.sees(Kind.OPEN) && (isLinked || cursor.peek(0).is("(")));
    boolean runsOn =
        cursor.sees(Kind.BECAUSE, Kind.TO, Kind.THEN, Kind.EQUALS)
            || ((isStopped || cursor.take(Kind.OTHER)) && !cursor.sees(Kind.NUMBER));
    return (isSetApart || (isLinked && runsOn)) && !holdsOtherMove(rest, last, isLinked);
  }

  private static boolean holdsOtherMove(Tokens rest, WrittenMove last, boolean isLinked) {
    boolean mayRepeat = !isLinked || (rest.has(Kind.OPEN, Kind.HASH) && !rest.has(Kind.THEN));
    // After "1 to 3", two numbers side by side are a drawing of a peg. After "1 3" they may be a
    // move.
    boolean mayBeBare = !isLinked || !WholeNumber.is(last.to());
    Predicate<WrittenMove> isOther = move -> !(mayRepeat && last.hasPegs(move.from(), move.to()));
    for (int at = 0; at < rest.size(); at++) {
      WrittenMove route = Routes.linkedAt(rest, at);
      if ((route != null && isOther.test(route))
          || (rest.get(at).text().equalsIgnoreCase("then") && rest.peek(at + 1).is(Kind.MOVE))
          || (mayBeBare && Routes.isPairAt(rest, at, last))) {
        return true;
      }
    }
    return rest.has(Kind.FROM) && Routes.inFields(rest).stream().anyMatch(isOther);
  }
}
