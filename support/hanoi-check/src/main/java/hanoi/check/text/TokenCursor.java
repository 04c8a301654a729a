package hanoi.check.text;

/** A place among tokens, for a parser that takes them one by one and may go back. */
public class TokenCursor {
  public final Tokens tokens;

  /** The index of the next token. */
  public int at;

  public TokenCursor(Tokens tokens) {
    this.tokens = tokens;
  }

  public final Token peek(int ahead) {
    return tokens.peek(at + ahead);
  }

  public final boolean isAtEnd() {
    return at >= tokens.size();
  }

  /** Whether the next token is of one of these kinds. */
  public final boolean sees(Kind... kinds) {
    return peek(0).isAny(kinds);
  }

  public final boolean sees(Kind kind) {
    return peek(0).is(kind);
  }

  /**
   * Takes the next token if it is of this kind. This overload saves an array in the commonest call.
   */
  public final boolean take(Kind kind) {
    boolean isThere = sees(kind);
    at += isThere ? 1 : 0;
    return isThere;
  }

  /** Takes the next token if it is of one of these kinds. */
  public final boolean take(Kind... kinds) {
    boolean isThere = sees(kinds);
    at += isThere ? 1 : 0;
    return isThere;
  }

  /** Takes tokens while they are of these kinds. */
  public final void skip(Kind... kinds) {
    while (sees(kinds)) {
      at++;
    }
  }

  /** Takes "4" or "#4", and gives its digits; or takes nothing, and gives none. */
  public final String number() {
    int hash = sees(Kind.HASH) ? 1 : 0;
    String digits = peek(hash).is(Kind.NUMBER) ? peek(hash).text() : "";
    at += digits.isEmpty() ? 0 : hash + 1;
    return digits;
  }
}
