package hanoi.check.notation;

import hanoi.api.Position;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import hanoi.io.text.WholeNumber;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the two pegs of a move anywhere in a line, whatever stands around them. */
public final class Routes {
  private Routes() {}

  /**
   * The move of "A -> C", "C <- A" or "1 to peg 3" at an index; or null. In "C -> A=[3, 2]" the A
   * heads a stack of disks, and so that is no move.
   */
  public static @Nullable WrittenMove linkedAt(Tokens tokens, int at) {
    Token one = tokens.get(at);
    if (!one.couldBePeg()) {
      return null;
    }
    int linkAt = tokens.peek(at + 1).isAny(Kind.COMMA, Kind.PEG) ? at + 2 : at + 1;
    Token link = tokens.peek(linkAt);
    int otherAt = tokens.peek(linkAt + 1).isAny(Kind.PEG, Kind.COLON) ? linkAt + 2 : linkAt + 1;
    Token other = tokens.peek(otherAt);
    if (!link.isAny(Kind.TO, Kind.ARROW, Kind.LEFT_ARROW)
        || !other.isLike(one)
        || headsStack(tokens, otherAt)) {
      return null;
    }
    return link.is(Kind.LEFT_ARROW)
        ? move(other.text(), one.text())
        : move(one.text(), other.text());
  }

  /** Whether the token at an index is the A of "A = [3, 2]" or "A: [3, 2]". */
  public static boolean headsStack(Tokens tokens, int at) {
    return tokens.peek(at + 1).isAny(Kind.COLON, Kind.EQUALS) && tokens.peek(at + 2).is("[");
  }

  /** The move of "1 -> C" or "disk 1 to peg C", which names a disk and no source; or null. */
  private static @Nullable WrittenMove toPegAt(Tokens tokens, int at) {
    Token peg = tokens.peek(tokens.peek(at + 2).is(Kind.PEG) ? at + 3 : at + 2);
    boolean isMove =
        tokens.get(at).is(Kind.NUMBER)
            && tokens.peek(at + 1).isAny(Kind.TO, Kind.ARROW)
            && peg.couldBePeg()
            && (!peg.is(Kind.NUMBER) || tokens.peek(at - 1).is(Kind.DISK));
    return isMove ? WrittenMove.named("words", tokens.get(at).text(), "", peg.text()) : null;
  }

  /** The move that {@link #toPegAt} or else {@link #linkedAt} finds at an index; or null. */
  public static @Nullable WrittenMove at(Tokens tokens, int at) {
    WrittenMove move = toPegAt(tokens, at);
    return move != null ? move : linkedAt(tokens, at);
  }

  /** All such moves of a line. */
  static List<WrittenMove> allIn(Tokens tokens) {
    return IntStream.range(0, tokens.size())
        .boxed()
        .flatMap(at -> Stream.ofNullable(at(tokens, at)))
        .toList();
  }

  /** The move of "AC", or of the pegs that end "(1, 3)" or "[2, A, C]"; or null. */
  public static @Nullable WrittenMove enclosedAt(Tokens tokens, int at) {
    Token one = tokens.get(at);
    if (one.is(Kind.WORD) && MoveParser.isGluedPair(one.text(), Position.MIN_PEGS)) {
      return move(one.text().substring(0, 1), one.text().substring(1));
    }
    boolean isPair =
        tokens.peek(at + 3).is(Kind.CLOSE)
            && tokens.peek(at + 1).is(Kind.COMMA)
            && one.isValue()
            && tokens.peek(at + 2).is(one.kind());
    return isPair ? move(one.text(), tokens.get(at + 2).text()) : null;
  }

  /** Whether "CA", "C A" or "3, 1" starts at an index, with pegs written as a move writes them. */
  public static boolean isPairAt(Tokens tokens, int at, WrittenMove example) {
    Token one = tokens.get(at);
    Token other = tokens.peek(tokens.peek(at + 1).is(Kind.COMMA) ? at + 2 : at + 1);
    return (one.isValue()
            && one.is(other.kind())
            && one.is(Kind.NUMBER) == WholeNumber.is(example.to()))
        || MoveParser.isGluedPair(one.text(), Position.MIN_PEGS);
  }

  /** The moves that fields give, as in "(from=A, to=C)" or "to_peg: 3, from_peg: 1". */
  static List<WrittenMove> inFields(Tokens tokens) {
    List<WrittenMove> moves = new ArrayList<>();
    Map<Kind, String> pegs = new EnumMap<>(Kind.class);
    for (TokenCursor cursor = new TokenCursor(tokens); !cursor.isAtEnd(); ) {
      Token key = tokens.get(cursor.at++);
      cursor.take(Kind.PEG);
      if (key.isAny(Kind.FROM, Kind.TO) && cursor.take(Kind.COLON, Kind.EQUALS)) {
        cursor.take(Kind.PEG);
        pegs.put(key.kind(), cursor.peek(0).couldBePeg() ? cursor.peek(0).text() : "");
      }
      String from = pegs.getOrDefault(Kind.FROM, "");
      String to = pegs.getOrDefault(Kind.TO, "");
      if (!from.isEmpty() && !to.isEmpty()) {
        moves.add(move(from, to));
        pegs.clear();
      }
    }
    return moves;
  }

  private static WrittenMove move(String from, String to) {
    return WrittenMove.named("words", "", from, to);
  }
}
