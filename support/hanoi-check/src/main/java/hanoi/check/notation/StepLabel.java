package hanoi.check.notation;

import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The number with which a line starts: "4.", "4)", "Step 4:", "Move #4 -", "#4" or "| 4 |".
 *
 * @param end the index of the first token after the label
 * @param mayNamePeg whether it is just "4:", which is also how programs head a peg's disks
 */
public record StepLabel(int number, int end, boolean mayNamePeg) {
  /** The label of a line, or null. */
  static @Nullable StepLabel of(Tokens line) {
    TokenCursor cursor = new TokenCursor(line);
    MoveParser.skipBullets(cursor);
    boolean needsNoMark = cursor.sees(Kind.STEP) || cursor.peek(-1).is(Kind.HASH);
    boolean hasWord = cursor.take(Kind.STEP, Kind.MOVE);
    cursor.take(Kind.OPEN);
    String digits = cursor.number();
    Token mark = cursor.peek(0);
    boolean hasMark = mark.isAny(Kind.STOP, Kind.CLOSE, Kind.COLON, Kind.DASH) || mark.is("|");
    if (digits.isEmpty() || !(hasMark || needsNoMark)) {
      return null;
    }
    cursor.at += hasMark ? 1 : 0;
    cursor.take(Kind.COLON, Kind.COMMA);
    boolean mayNamePeg = !hasWord && !mark.isAny(Kind.STOP, Kind.CLOSE);
    return new StepLabel(WrittenMove.valueOf(digits), cursor.at, mayNamePeg);
  }

  /**
   * Whether over three in four numbers count up by one from the start, as steps do and disks do
   * not.
   */
  public static boolean countUp(List<Integer> numbers) {
    long counting =
        IntStream.range(0, numbers.size())
            .filter(i -> i == 0 ? numbers.get(0) <= 1 : numbers.get(i) == numbers.get(i - 1) + 1)
            .count();
    return 4 * counting > 3L * numbers.size();
  }
}
