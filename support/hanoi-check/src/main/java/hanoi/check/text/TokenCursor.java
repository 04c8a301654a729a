package hanoi.check.text;

/** A place in some tokens, from which a parser takes them one by one. */
public class TokenCursor {
  private static final Token END = new Token(Kind.OTHER, "", 0, 0);

  public final Tokens tokens;
  public int at; // a rule that fails puts this back

  public TokenCursor(Tokens tokens) {
    this.tokens = tokens;
  }

  public final Token peek(int ahead) {
    return at + ahead < tokens.size() ? tokens.get(at + ahead) : END;
  }

  public final boolean isAtEnd() {
    return at >= tokens.size();
  }

  /** Whether the next token is of one of these kinds. */
  public final boolean sees(Kind... kinds) {
    return !isAtEnd() && tokens.get(at).isAny(kinds);
  }

  public final boolean sees(Kind kind) {
    return !isAtEnd() && tokens.get(at).is(kind);
  }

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
