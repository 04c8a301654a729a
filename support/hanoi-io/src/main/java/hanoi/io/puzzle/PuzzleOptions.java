package hanoi.io.puzzle;

import hanoi.api.BadInputException;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.io.text.MessageText;
import hanoi.io.text.WholeNumber;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The settings that shape a puzzle, as the user wrote them on the command line or in a row.
 *
 * @param prefix "--" on the command line and "" in a row; errors put it before a setting's name
 * @param from a peg or a position
 * @param to a peg, a position or "any"
 * @param pegs the number of pegs
 * @param firstPeg the number of the first peg, if the user gave it
 * @param names the names of the pegs, if the user gave them
 * @param rules the name of some rules, or the moves that they allow
 */
public record PuzzleOptions(
    String prefix,
    @Nullable String from,
    @Nullable String to,
    @Nullable String pegs,
    OptionalInt firstPeg,
    @Nullable PegNames names,
    @Nullable String rules) {

  /** Reads the number of the first peg, if it was given; {@code what} names it in an error. */
  public static OptionalInt parseFirstPeg(String what, @Nullable String text) {
    return text == null ? OptionalInt.empty() : OptionalInt.of(WholeNumber.parse(what, text, 0, 1));
  }

  /** Refuses a puzzle that can be counted but is too large to list, draw or check. */
  public static void checkPlayable(Puzzle puzzle) {
    if (puzzle.disks() > Position.MAX_DISKS) {
      throw new BadInputException(
          "this command takes at most "
              + Position.MAX_DISKS
              + " disks, not "
              + puzzle.disks()
              + "; hanoi count takes a larger tower");
    }
  }

  /**
   * Refuses a start or a goal that is neither a position nor a possible peg. This check needs no
   * number of pegs, so it can run before the puzzle is read.
   */
  public void checkEnds() {
    if (from != null && !isPosition(from) && findPeg(from, Position.MAX_PEGS) == 0) {
      throw noSuchPeg("from", from, pegCount(null));
    }
    if (to != null && !isPosition(to) && !takesAnyTower() && findPeg(to, Position.MAX_PEGS) == 0) {
      throw noSuchPeg("to", to, pegCount(null));
    }
  }

  /** Whether the settings are a whole puzzle without a number of disks. */
  public boolean holdsPosition() {
    return isPosition(from) || isPosition(to);
  }

  /**
   * Returns the settings for a puzzle that a JSON row gives. The command line may change how the
   * pegs are numbered or named, but nothing else.
   */
  public PuzzleOptions forRow(PuzzleOptions row) {
    if (from != null || to != null || pegs != null || rules != null) {
      throw new BadInputException(
          "the row in the file gives the whole puzzle; leave out --from, --to, --pegs and --rules");
    }
    return new PuzzleOptions(
        prefix,
        null,
        null,
        null,
        firstPeg.isPresent() ? firstPeg : row.firstPeg,
        names != null ? names : row.names,
        null);
  }

  /** Whether the goal is "any", and no peg has that name. */
  public boolean takesAnyTower() {
    return to != null && to.equalsIgnoreCase("any") && findPeg(to, Position.MAX_PEGS) == 0;
  }

  public PuzzleOptions withoutGoal() {
    return new PuzzleOptions(prefix, from, null, pegs, firstPeg, names, rules);
  }

  public PegNames pegNames() {
    return names == null ? PegNames.from(firstPeg.orElse(1)) : names;
  }

  /**
   * Builds the puzzle from these settings and from the number of disks or the file that was given.
   * {@code given} may be null if the start or the goal is a position.
   */
  public Puzzle resolve(@Nullable PuzzleFile given) {
    if (given != null && given.row() != null) {
      Puzzle ofRow = given.row().resolve(PuzzleFile.of(given.disks()));
      if (names != null) {
        names.checkCount(prefix + "peg-names", ofRow.pegs());
      }
      return ofRow;
    }
    Puzzle puzzle = underStandardRules(given);
    if (rules == null) {
      return puzzle;
    }
    String what = prefix.isEmpty() ? "peg_rules" : prefix + "rules";
    try {
      return puzzle.under(RulesText.parse(what, rules, puzzle.pegs(), this));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          what
              + ": "
              + e.getMessage()
              + "; give a peg or a position as the goal, in "
              + (prefix.isEmpty() ? "the key to" : prefix + "to"));
    }
  }

  private Puzzle underStandardRules(@Nullable PuzzleFile given) {
    Position layout = given == null ? null : given.layout();
    if (layout != null && from != null) {
      throw new BadInputException(
          prefix + "from contradicts the layout or position in the file, which is the start");
    }
    Position start = layout == null ? position("from", from) : layout;
    Position goal = position("to", to);
    Position shown = start == null ? goal : start;
    int pegCount = pegCount(shown);
    int disks = disks(given, shown);
    if (names != null) {
      names.checkCount(prefix.isEmpty() ? "peg_names" : prefix + "peg-names", pegCount);
    }
    if (start == null) {
      start = Position.tower(disks, from == null ? 1 : peg("from", from, pegCount), pegCount);
    }
    if (to == null ? given != null && given.isJudgesLayout() : takesAnyTower()) {
      // A number of disks starts as a tower, and leaving that where it is would solve nothing.
      return shown == null
          ? Puzzle.towerToAnyOtherPeg(disks, start.pegOfLargest(), pegCount)
          : Puzzle.gather(start);
    }
    if (goal == null) {
      return Puzzle.gather(start, to == null ? pegCount : peg("to", to, pegCount));
    }
    try {
      return Puzzle.between(start, goal);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(e.getMessage() + "; they must agree");
    }
  }

  private int pegCount(@Nullable Position shown) {
    if (pegs == null) {
      return shown == null ? 3 : shown.pegs();
    }
    int count = WholeNumber.parse(prefix + "pegs", pegs, Position.MIN_PEGS, Position.MAX_PEGS);
    if (shown != null && shown.pegs() != count) {
      throw new BadInputException(
          prefix + "pegs is " + count + ", but the position shows " + shown.pegs() + " pegs");
    }
    return count;
  }

  private int disks(@Nullable PuzzleFile given, @Nullable Position shown) {
    if (shown == null) {
      if (given == null) {
        throw new BadInputException(
            "no puzzle: give a number of disks, or a position in "
                + prefix
                + "from or "
                + prefix
                + "to");
      }
      return given.disks();
    }
    if (given != null && given.disks() != shown.disks()) {
      throw new BadInputException(
          "the puzzle has " + given.disks() + " disks, but the position shows " + shown.disks());
    }
    return shown.disks();
  }

  private static boolean isPosition(@Nullable String text) {
    return text != null && (text.indexOf('/') >= 0 || text.indexOf('[') >= 0);
  }

  private @Nullable Position position(String name, @Nullable String text) {
    return text != null && isPosition(text) ? PositionText.parse(prefix + name, text) : null;
  }

  /** Returns the peg that a text means, or 0. Names are tried first, then numbers, then letters. */
  int findPeg(String text, int pegCount) {
    for (PegNames naming :
        List.of(pegNames(), PegNames.from(firstPeg.orElse(1)), PegNames.LETTERS)) {
      for (int peg = 1; peg <= pegCount; peg++) {
        if (text.equalsIgnoreCase(naming.of(peg))
            && (!naming.equals(PegNames.LETTERS) || peg <= 26)) {
          return peg;
        }
      }
    }
    return 0;
  }

  private int peg(String name, String text, int pegCount) {
    int peg = findPeg(text, pegCount);
    if (peg > 0) {
      return peg;
    }
    throw noSuchPeg(name, text, pegCount);
  }

  private BadInputException noSuchPeg(String name, String text, int pegCount) {
    return new BadInputException(
        prefix
            + name
            + ": there is no peg "
            + MessageText.quoted(text)
            + "; give a peg from "
            + pegNames().range(pegCount)
            + ", a peg's letter, or a position. The position 3,2/1/ has"
            + " disks 3 and 2 on the first peg, disk 1 on the second, and none on the third");
  }
}
