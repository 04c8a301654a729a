package hanoi.check.notation;

import com.google.common.base.CharMatcher;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import hanoi.io.text.WholeNumber;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an answer calls a disk: a number, a letter (A is the smallest), or a size such as "largest",
 * "second smallest" or "S". Where it gives a size and a number, the name is both: "largest (3)".
 */
public final class DiskName {
  /** A longer text in brackets after "disk" is a remark, and no further name. */
  private static final int MAX_TOKENS_IN_BRACKETS = 4;

  /** These sizes name a disk even without the word "disk", as in "move the largest". */
  private static final Pattern STANDS_ALONE = Pattern.compile(".*est|small|medium|large|big");

  private DiskName() {}

  /**
   * Takes such as "disk 2", "the small disk" or "the top disk (disk 1)", and gives the name in it.
   * That is empty for "a disk". If no disk is spoken of here, it takes nothing and gives null.
   *
   * @param mayBeLetter whether the A of "disk A" is the disk, and so is no peg
   */
  static @Nullable String take(TokenCursor cursor, boolean mayBeLetter) {
    int start = cursor.at;
    if (cursor.peek(0).text().equalsIgnoreCase("a") && !cursor.peek(2).is(Kind.NUMBER)) {
      cursor.at++;
    }
    cursor.take(Kind.TOP);
    String size = takeSize(cursor);
    String label = size.isEmpty() && isOrdinal(cursor.peek(0)) ? cursor.number() : "";
    if (!cursor.take(Kind.DISK) && (size.isEmpty() || !STANDS_ALONE.matcher(size).matches())) {
      cursor.at = start;
      return null;
    }
    if (label.isEmpty() && cursor.peek(-1).is(Kind.DISK)) {
      label = takeLabel(cursor, mayBeLetter);
    }
    int end = cursor.at;
    if (cursor.take(Kind.OPEN)) {
      while (cursor.at <= end + MAX_TOKENS_IN_BRACKETS && !cursor.sees(Kind.CLOSE)) {
        cursor.skip(Kind.TOP, Kind.DISK);
        int before = cursor.at;
        String innerSize = takeSize(cursor);
        String innerLabel = takeLabel(cursor, mayBeLetter);
        size = size.isEmpty() ? innerSize : size;
        label = label.isEmpty() && cursor.sees(Kind.CLOSE) ? innerLabel : label;
        if (cursor.at == before && !cursor.take(Kind.WORD)) {
          break;
        }
      }
      cursor.at = cursor.sees(Kind.CLOSE) ? cursor.at + 1 : end;
    }
    return size.isEmpty() ? label : WholeNumber.is(label) ? size + " (" + label + ")" : size;
  }

  /** The name in a table's column of disks, where the word "disk" may be left out; or empty. */
  static String inCell(Tokens cell) {
    TokenCursor cursor = new TokenCursor(cell);
    String name = take(cursor, true);
    if (name != null) {
      return name;
    }
    cursor.at = cell.peek(0).is("D") && cell.peek(1).is(Kind.NUMBER) ? 1 : 0;
    String size = takeSize(cursor);
    return size.isEmpty() ? takeLabel(cursor, true) : size;
  }

  /** The first name of a disk among some tokens, or empty. */
  public static String firstIn(Tokens tokens) {
    for (TokenCursor cursor = new TokenCursor(tokens); !cursor.isAtEnd(); cursor.at++) {
      String name = take(cursor, false);
      if (name != null) {
        return name;
      }
    }
    return "";
  }

  private static String takeLabel(TokenCursor cursor, boolean mayBeLetter) {
    Token next = cursor.peek(0);
    if (mayBeLetter && next.isCapital()) {
      cursor.at++;
      return next.text();
    }
    return cursor.number();
  }

  private static String takeSize(TokenCursor cursor) {
    int sizeAt = cursor.peek(1).is("-") ? 2 : 1;
    String rank = cursor.peek(sizeAt).is(Kind.SIZE) ? rankOf(cursor.peek(0)) : "";
    cursor.at += rank.isEmpty() ? 0 : sizeAt;
    Token word = cursor.peek(0);
    if (!word.is(Kind.SIZE) && !word.text().equalsIgnoreCase("middle")) {
      return "";
    }
    cursor.at++;
    cursor.at += cursor.peek(0).is("-") && cursor.peek(1).is("sized") ? 2 : 0;
    return rank + word.text().toLowerCase(Locale.ROOT);
  }

  private static String rankOf(Token word) {
    return switch (word.text().toLowerCase(Locale.ROOT) + (isOrdinal(word) ? "." : "")) {
      case "second", "next", "2." -> "second ";
      case "third", "3." -> "third ";
      default -> "";
    };
  }

  /**
   * Whether a number is written as "2nd". The lexer keeps only its digits, so its text is shorter
   * than the stretch of the line that it covers.
   */
  private static boolean isOrdinal(Token token) {
    return token.is(Kind.NUMBER) && token.end() - token.start() > token.text().length();
  }

  /** Whether a name has a size in it. People use those words more loosely than numbers. */
  public static boolean isSize(String name) {
    return name.length() > 1 && Character.isLetter(name.charAt(0));
  }

  /**
   * The number of the disk that a name stands for. It is {@link WrittenMove#ABSENT} if the name
   * does not tell, as "medium" does not among five disks. It is 0 if the name's size and its number
   * disagree.
   */
  public static int resolve(String name, int disks) {
    int initial = name.length() == 1 && disks < 'L' - 'A' ? "SML".indexOf(name) : -1;
    if (initial >= 0) {
      return resolve(List.of("small", "medium", "large").get(initial), disks);
    }
    if (!isSize(name)) {
      boolean isLetter = name.length() == 1 && name.charAt(0) >= 'A';
      return isLetter ? name.charAt(0) - 'A' + 1 : WrittenMove.valueOf(name);
    }
    int rank = name.startsWith("second") ? 1 : name.startsWith("third") ? 2 : 0;
    int bySize;
    if (name.contains("medium") || name.contains("middle")) {
      bySize = disks == 3 ? 2 : WrittenMove.ABSENT;
    } else if (name.contains("er") && disks > 2) { // "smaller" and "larger" single out one of two
      bySize = WrittenMove.ABSENT;
    } else {
      bySize = name.contains("small") ? 1 + rank : disks - rank;
    }
    int byNumber = WrittenMove.valueOf(CharMatcher.inRange('0', '9').retainFrom(name));
    boolean disagree = bySize >= 0 && byNumber >= 0 && bySize != byNumber;
    return disagree ? 0 : Math.max(bySize, byNumber);
  }
}
