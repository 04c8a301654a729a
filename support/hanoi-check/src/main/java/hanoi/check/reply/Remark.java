package hanoi.check.reply;

import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import hanoi.io.text.WholeNumber;

/** What may follow the moves on a line. It may repeat a move, but must not hide a further one. */
public final class Remark {
  private Remark() {}

  /**
   * A remark is set apart by a mark or a bracket. Only a move with "to" or an arrow is distinct
   * enough for one that runs on, as in "A to C using B".
   */
  static boolean isHarmless(Tokens rest, WrittenMove last, boolean isLinked) {
    TokenCursor cursor = new TokenCursor(rest);
    boolean isStopped = cursor.sees(Kind.STOP, Kind.COMMA, Kind.COLON);
    cursor.skip(Kind.STOP, Kind.COMMA, Kind.COLON, Kind.FENCE, Kind.CLOSE);
    if (cursor.isAtEnd()) {
      return true;
    }
    boolean opensMove =
        cursor.peek(1).isValue()
            && (cursor.peek(2).is(Kind.COMMA) || cursor.peek(2).is(Kind.ARROW));
    boolean mayBePeg =
        cursor.peek(1).is(Kind.NUMBER)
            && WholeNumber.is(last.to())
            && !cursor.peek(2).is(Kind.TOPIC);
    boolean isSetApart =
        cursor.sees(Kind.HASH, Kind.SLASH, Kind.ELLIPSIS)
            || (cursor.sees(Kind.DASH) && !mayBePeg)
            || (cursor.sees(Kind.OPEN) && (isLinked || (!opensMove && cursor.peek(0).is("("))));
    boolean runsOn =
        cursor.sees(Kind.BECAUSE, Kind.TO, Kind.THEN, Kind.EQUALS)
            || ((isStopped || cursor.take(Kind.OTHER)) && !cursor.sees(Kind.NUMBER));
    return (isSetApart || (isLinked && runsOn)) && !hidesMove(rest, last);
  }

  private static boolean hidesMove(Tokens rest, WrittenMove last) {
    TokenCursor cursor = new TokenCursor(rest);
    for (int depth = 0; !cursor.isAtEnd(); cursor.at++) {
      if (cursor.at < 2 && cursor.take(Kind.HASH)) {
        return false; // a comment, which may say anything
      }
      if (cursor.at < 2
          && cursor.take(
              Kind.DASH, Kind.SLASH, Kind.COLON)) { // a comment, unless it starts with another move
        return startsWithOtherMove(cursor, last);
      }
      depth += cursor.peek(0).nesting();
      if (depth <= 0 && isRoute(cursor)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a route between other pegs comes before any word that a move would not have. */
  private static boolean startsWithOtherMove(TokenCursor cursor, WrittenMove last) {
    while (!cursor.isAtEnd()
        && !cursor.sees(Kind.WORD, Kind.SLASH, Kind.TOPIC)
        && !isRoute(cursor)) {
      cursor.at++;
    }
    Token target = targetOfRoute(cursor);
    return isRoute(cursor)
        && target.is(cursor.peek(0).kind())
        && !(cursor.peek(0).is(last.from()) && target.is(last.to()));
  }

  /** Whether the tokens hold "A ->" or "1 to peg 3" anywhere. */
  public static boolean holdsRoute(Tokens words) {
    TokenCursor cursor = new TokenCursor(words);
    while (!cursor.isAtEnd() && !isRoute(cursor)) {
      cursor.at++;
    }
    return !cursor.isAtEnd();
  }

  private static boolean isRoute(TokenCursor cursor) {
    Token target = targetOfRoute(cursor);
    return cursor.peek(0).isValue()
        && (cursor.peek(1).isAny(Kind.ARROW, Kind.LEFT_ARROW)
            || (cursor.peek(1).is(Kind.TO) && target.isValue()));
  }

  /** The C of "A to C" or "A to peg C", if such a route starts at the cursor. */
  private static Token targetOfRoute(TokenCursor cursor) {
    return cursor.peek(cursor.peek(2).is(Kind.PEG) ? 3 : 2);
  }
}
