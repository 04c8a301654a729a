package hanoi.check.notation;

import hanoi.check.text.Kind;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;

/** What a key or a column's title says that its value is. */
enum FieldRole {
  DISK,
  FROM,
  TO,
  STEP,
  OTHER;

  private static final int MAX_WORDS = 3;

  /** As in "disk_id", "fromPeg" or "Target rod". */
  static FieldRole of(Tokens title) {
    int words = title.size() - title.count(Kind.PEG);
    if (words == 0 || words > MAX_WORDS) {
      return OTHER;
    }
    if (title.count(Kind.FROM) == words) {
      return FROM;
    }
    if (title.count(Kind.TO) == words) {
      return TO;
    }
    TokenCursor first = new TokenCursor(title);
    first.skip(Kind.PEG);
    if (first.sees(Kind.DISK) || (words == 2 && title.last().is(Kind.DISK))) {
      return DISK;
    }
    return first.sees(Kind.STEP, Kind.MOVE) ? STEP : OTHER;
  }
}
