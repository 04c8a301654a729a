package hanoi.check.scan;

import hanoi.check.event.Line;
import hanoi.check.reply.MoveParser;
import hanoi.check.reply.Remark;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import hanoi.io.text.Spelling;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a line that holds no move looks like, taken alone. */
public enum NonMoveLine {
  /** Nothing, a code fence, or a rule such as "-----". */
  BLANK,
  /** A number alone, such as the count of moves. */
  COUNT,
  /** A move, but for a word or a mark. */
  DAMAGED,
  PROSE;

  /** A longer run of dots is a rule, and no ellipsis. */
  private static final int MAX_DOTS = 7;

  /** Longer lines are not compared with the moves beside them. */
  private static final int MAX_COMPARED_TOKENS = 100;

  /** As in "3 s", "0:00:01.25" or "1.2e-05". */
  private static final Pattern TIMING =
      Pattern.compile("[\\d.]+ ?s|\\d+(?::\\d\\d)+\\.\\d+|[\\d.]+[eE]-\\d+(?: ?s)?");

  public static NonMoveLine of(Tokens words) {
    if (isBlank(words)) {
      return BLANK;
    }
    if (words.get(0).is(Kind.NUMBER)
        && (words.size() == 1 || (words.size() == 2 && words.get(1).is(".")))) {
      return COUNT;
    }
    return !TIMING.matcher(words.text()).matches()
            && !isHeading(words)
            && isDamaged(MoveParser.body(words))
        ? DAMAGED
        : PROSE;
  }

  static boolean isBlank(Tokens words) {
    if (words.isEmpty() || (words.get(0).is(Kind.FENCE) && words.size() <= 2)) {
      return true;
    }
    for (Token token : words) {
      boolean isDots = token.is(Kind.ELLIPSIS) && token.text().length() <= MAX_DOTS;
      if (token.isValue() || token.kind().isWord() || isDots) {
        return false;
      }
    }
    return !words.text().equals(". . .");
  }

  /** Whether a line is the start of a move like another. */
  public static boolean startsLike(Tokens start, Tokens move) {
    for (int i = 0; i < start.size(); i++) {
      Token whole = move.peek(i);
      boolean isCutWord = i == start.size() - 1 && whole.text().startsWith(start.get(i).text());
      if (!isCutWord && !start.get(i).isLike(whole)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether a line is a near miss of a move: it looks damaged, and differs in at most one token in
   * four. In a wording that is not known nothing looks damaged, so there one in three is enough.
   */
  public static boolean resembles(Tokens line, Line move) {
    int length = move.words().size();
    boolean isUnknownWording =
        move.firstMove().isIn("pattern") && length > 3 && !line.last().is(Kind.COLON);
    return Math.max(length, line.size()) <= MAX_COMPARED_TOKENS
        && (isUnknownWording || of(line) == DAMAGED)
        && Spelling.distance(hashes(line), hashes(move.words()))
            <= Math.max(1, length / (isUnknownWording ? 3 : 4));
  }

  private static int[] hashes(Tokens words) {
    return words.stream()
        .mapToInt(token -> token.couldVary() ? 0 : token.text().toLowerCase(Locale.ROOT).hashCode())
        .toArray();
  }

  /** Whether the line is about the answer, as "Move 2 disks from A to B" and "Then:" are. */
  static boolean isHeading(Tokens words) {
    return words.last().is(Kind.COLON) || words.has(Kind.TOPIC, Kind.ANSWER, Kind.MOVES);
  }

  /** It is made of a move's parts, or is a move but for one word, or starts as "Move disk". */
  private static boolean isDamaged(Tokens body) {
    if (body.isEmpty() || isStatement(body)) {
      return false;
    }
    TokenCursor first = new TokenCursor(body);
    boolean hasParts = body.has(Kind.ARROW) || body.count(Token::couldVary) >= 2;
    return switch (body.count(Kind.WORD, Kind.BECAUSE, Kind.IS)) {
      case 0 -> body.has(Kind.NUMBER, Kind.LETTER, Kind.NAME, Kind.MOVE, Kind.DISK);
      case 1 ->
          Remark.holdsRoute(body) || (hasParts && startsLikeMove(first)) || isTwoCapitals(body);
      default -> first.take(Kind.MOVE) && first.take(Kind.DISK);
    };
  }

  /** As "BD" is among "AB" and "AC". */
  private static boolean isTwoCapitals(Tokens body) {
    return body.size() == 1 && body.get(0).text().matches("[A-C][A-Z]|[A-Z][A-C]");
  }

  private static boolean startsLikeMove(TokenCursor body) {
    if (body.take(Kind.LETTER)) {
      return !body.sees(Kind.WORD, Kind.IS);
    }
    if (body.take(Kind.WORD)) { // as in "one 3" or "NaN,1,2"
      body.skip(Kind.LETTER, Kind.COMMA, Kind.NUMBER);
      return body.isAtEnd();
    }
    return body.sees(Kind.NUMBER, Kind.NAME, Kind.MOVE, Kind.DISK, Kind.FROM, Kind.PEG, Kind.OPEN);
  }

  /** As in "Peg 1: 3 2", "Target: C", "[[], [], [1]]" or "n = 3". */
  static boolean isStatement(Tokens body) {
    int name = body.peek(0).is(Kind.PEG) ? 1 : 0;
    boolean namesPeg = body.peek(name).couldVary() && !body.peek(0).is(Kind.NUMBER);
    return (namesPeg && body.peek(name + 1).is(Kind.COLON))
        || body.has(Kind.EQUALS)
        || IntStream.range(0, body.size())
            .anyMatch(at -> body.get(at).is(Kind.OPEN) && body.peek(at + 1).nesting() != 0);
  }
}
