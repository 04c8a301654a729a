package hanoi.io.puzzle;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import hanoi.api.BadInputException;
import hanoi.io.text.MessageText;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The names that a user sees for the pegs: numbers from 0 or 1, letters, or words. The API itself
 * always numbers the pegs from 1. Immutable.
 */
public final class PegNames {
  public static final PegNames FROM_ZERO = new PegNames(0, List.of());
  public static final PegNames FROM_ONE = new PegNames(1, List.of());
  public static final PegNames LETTERS =
      new PegNames(1, List.of("ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("")));

  private static final int MAX_LENGTH = 40;

  private final int firstNumber;
  private final List<String> names; // a peg beyond these has its number

  private PegNames(int firstNumber, List<String> names) {
    this.firstNumber = firstNumber;
    this.names = names;
  }

  public static PegNames from(int firstPeg) {
    return firstPeg == 0 ? FROM_ZERO : FROM_ONE;
  }

  /** Takes the names unchecked. Use {@link #checked} for names that a user gave as a setting. */
  public static PegNames of(List<String> names) {
    return new PegNames(1, List.copyOf(names));
  }

  /** Reads names with commas between them; {@code what} names the list in an error. */
  public static PegNames parse(String what, String text) {
    return checked(what, Splitter.on(',').trimResults().splitToList(text));
  }

  /** Takes names from a user; {@code what} names the list in an error. */
  public static PegNames checked(String what, List<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      String problem = "";
      if (name.isBlank()) {
        problem = " is empty";
      } else if (!MessageText.escaped(name, MAX_LENGTH).equals(name)) {
        problem = " is longer than " + MAX_LENGTH + " characters, or holds a control character";
      } else if (CharMatcher.anyOf("/[],").matchesAnyOf(name)) {
        problem = " holds a slash, a square bracket or a comma, so it looks like a position";
      } else if (!seen.add(name.toLowerCase(Locale.ROOT))) {
        problem = " is repeated";
      }
      if (!problem.isEmpty()) {
        throw new BadInputException(what + ": the name " + MessageText.quoted(name) + problem);
      }
    }
    return of(names);
  }

  /** Insists on one name for each peg; {@code what} names the list in an error. */
  public void checkCount(String what, int pegs) {
    if (names.size() != pegs) {
      String amount = names.size() < pegs ? "too few" : "too many";
      throw new BadInputException(
          what + ": " + amount + " names, " + names.size() + " for " + pegs + " pegs");
    }
  }

  /** Returns the names, or an empty list if the pegs are numbered. */
  public List<String> names() {
    return names;
  }

  /** Returns the width of the longest name, in columns of a terminal. */
  public int widest() {
    int widest = 0;
    for (String name : names) {
      widest = Math.max(widest, MessageText.width(name));
    }
    return widest;
  }

  /** Names a peg, whether or not it exists. */
  public String of(int peg) {
    return peg >= 1 && peg <= names.size()
        ? names.get(peg - 1)
        : Integer.toString(peg - 1 + firstNumber);
  }

  /** Returns the first and the last name, as in "A to C". */
  public String range(int pegs) {
    return of(1) + " to " + of(pegs);
  }

  /** A move, as in "disk 1 from peg A to peg C". */
  public String describe(int disk, int from, int to) {
    return "disk " + disk + " from peg " + of(from) + " to peg " + of(to);
  }
}
