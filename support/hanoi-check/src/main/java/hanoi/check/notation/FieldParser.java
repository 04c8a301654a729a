package hanoi.check.notation;

import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses a move whose parts are named: {@code {"from": "A", "to": "C"}} or {@code go(src=0,
 * dst=2)}.
 */
final class FieldParser {
  /** Deep enough for {@code {"function": {"arguments": {"from": …}}}}. */
  private static final int MAX_DEPTH = 3;

  private FieldParser() {}

  /** Takes the fields in brackets at the cursor, if they are a move; otherwise takes nothing. */
  static @Nullable WrittenMove parse(TokenCursor cursor) {
    int start = cursor.at;
    cursor.skip(Kind.MOVE, Kind.DISK);
    Map<FieldRole, String> values = new EnumMap<>(FieldRole.class);
    boolean isSound = !cursor.peek(1).is(Kind.NUMBER) && fields(cursor, values, 1);
    String from = values.get(FieldRole.FROM);
    String to = values.get(FieldRole.TO);
    if (!isSound || from == null || to == null) {
      cursor.at = start;
      return null;
    }
    return WrittenMove.named("json", values.getOrDefault(FieldRole.DISK, ""), from, to);
  }

  private static boolean fields(TokenCursor cursor, Map<FieldRole, String> values, int depth) {
    boolean isSound = cursor.take(Kind.OPEN);
    while (isSound && !cursor.take(Kind.CLOSE)) {
      isSound = field(cursor, values, depth);
      cursor.take(Kind.COMMA);
    }
    return isSound;
  }

  private static boolean field(TokenCursor cursor, Map<FieldRole, String> values, int depth) {
    int start = cursor.at;
    while (!cursor.isAtEnd() && !cursor.sees(Kind.COLON, Kind.EQUALS, Kind.COMMA, Kind.CLOSE)) {
      cursor.at++;
    }
    FieldRole role = FieldRole.of(cursor.tokens.subList(start, cursor.at));
    if (!cursor.take(Kind.COLON, Kind.EQUALS)) {
      return false;
    }
    if (role == FieldRole.OTHER || role == FieldRole.STEP) {
      int value = cursor.at;
      Map<FieldRole, String> inner = new EnumMap<>(FieldRole.class);
      if (cursor.peek(0).is("{")
          && depth < MAX_DEPTH
          && !values.containsKey(FieldRole.FROM)
          && fields(cursor, inner, depth + 1)
          && inner.containsKey(FieldRole.FROM)
          && inner.containsKey(FieldRole.TO)) {
        values.putAll(inner); // the arguments of a tool call
        return true;
      }
      cursor.at = value;
      return skipValue(cursor);
    }
    cursor.take(Kind.PEG, Kind.DISK);
    Token value = cursor.peek(0);
    cursor.at++;
    return (role == FieldRole.DISK ? value.is(Kind.NUMBER) : value.couldBePeg())
        && values.put(role, value.text()) == null
        && cursor.sees(Kind.COMMA, Kind.CLOSE);
  }

  /** A value of no concern runs to the bracket that ends the fields, or to the next key. */
  private static boolean skipValue(TokenCursor cursor) {
    int lastComma = -1;
    for (int depth = 0; !cursor.isAtEnd(); cursor.at++) {
      if (depth == 0 && cursor.sees(Kind.CLOSE)) {
        return true;
      }
      if (depth == 0 && lastComma >= 0 && cursor.sees(Kind.COLON, Kind.EQUALS)) {
        cursor.at = lastComma;
        return true;
      }
      lastComma = depth == 0 && cursor.sees(Kind.COMMA) ? cursor.at : lastComma;
      depth += cursor.peek(0).nesting();
    }
    return false;
  }
}
