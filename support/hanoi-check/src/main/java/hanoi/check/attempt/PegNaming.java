package hanoi.check.attempt;

import hanoi.check.event.WrittenMove;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.text.PlaceWords;
import hanoi.check.text.VisibleText;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.WholeNumber;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Which peg each name in an answer stands for.
 *
 * @param firstPeg the number of the first peg, where pegs are numbered
 * @param names the names of the pegs in order, or none if they are numbers or A, B, C
 */
public record PegNaming(int firstPeg, List<String> names) {
  /** What no peg is called. */
  static final int NO_PEG = -1;

  private static final Pattern STEM =
      Pattern.compile("^[A-Za-z]+_?(?=\\d+$)|^[A-Za-z][a-z]+_?(?=[A-Z]$)");

  /**
   * The naming of an attempt, or empty if the order of its names is not evident.
   *
   * @param written the names that its moves use, in the order in which they first come
   */
  public static Optional<PegNaming> of(
      WrittenMove first, Collection<String> written, ReadingOptions options, int pegs) {
    Set<String> used = new LinkedHashSet<>();
    written.forEach(name -> used.add(key(name)));
    int firstPeg =
        options.firstPeg().orElse(used.contains("0") && !used.contains("" + pegs) ? 0 : 1);
    PegNaming given = new PegNaming(firstPeg, options.pegNames());

    if (given.indexOf(first.from()) >= 0 || given.indexOf(first.to()) >= 0) {
      return Optional.of(given);
    }
    PegNaming own = new PegNaming(firstPeg, List.of());
    Predicate<String> isOwn = name -> own.peg(name) >= 1 && own.peg(name) <= pegs;
    // Pegs called 10, 11 and 12 are numbered in a way of their own.
    boolean isNumbered =
        WholeNumber.is(key(first.from())) && (used.size() != pegs || used.stream().anyMatch(isOwn));
    if (isNumbered || (isOwn.test(first.from()) && isOwn.test(first.to()))) {
      return Optional.of(own);
    }
    List<String> evident = pegs == 3 ? places(used) : List.of();
    if (evident.isEmpty()) {
      evident = consecutiveLetters(used, pegs);
    }
    if (!evident.isEmpty()) {
      return Optional.of(new PegNaming(firstPeg, evident));
    }
    boolean isOneStray =
        isOwn.test(first.from()) && used.stream().filter(isOwn.negate()).count() == 1;
    return isOneStray ? Optional.of(own) : Optional.empty();
  }

  private static List<String> places(Set<String> used) {
    for (List<String> row : PlaceWords.ROWS) {
      List<String> names = new ArrayList<>();
      for (String place : row) {
        List<String> words = List.of(place.split(" "));
        names.add(used.stream().filter(words::contains).findFirst().orElse(words.get(0)));
      }
      if (names.containsAll(firstOf(used, 3))) {
        return names.stream()
            .map(name -> name.length() == 1 ? name.toUpperCase(Locale.ROOT) : name)
            .toList();
      }
    }
    return List.of();
  }

  /**
   * As in X, Y, Z. The first and the last must both be used, or there is no telling which they are.
   */
  private static List<String> consecutiveLetters(Set<String> used, int pegs) {
    List<String> early = firstOf(used, pegs).stream().sorted().toList();
    char low = early.get(0).charAt(0);
    boolean areLetters = early.stream().allMatch(name -> name.matches("[a-z]"));
    char high = early.get(early.size() - 1).charAt(0);
    if (!areLetters || (high - low != pegs - 1 && 'z' - low != pegs - 1)) {
      return List.of();
    }
    return IntStream.range(0, pegs).mapToObj(i -> Character.toString(low - 'a' + 'A' + i)).toList();
  }

  /** A name that comes after as many as there are pegs is a peg that does not exist. */
  private static List<String> firstOf(Set<String> used, int pegs) {
    return used.stream().limit(pegs).toList();
  }

  /** A name without a stem such as "peg" or "P", and in lower case. */
  private static String key(String name) {
    return (name.length() == 1 ? name : STEM.matcher(name).replaceFirst(""))
        .toLowerCase(Locale.ROOT);
  }

  private int indexOf(String name) {
    for (int i = 0; i < names.size(); i++) {
      if (VisibleText.plain(names.get(i)).equalsIgnoreCase(name)) {
        return i;
      }
    }
    return -1;
  }

  /** The peg from 1, which need not exist. */
  public int peg(String name) {
    String key = key(name);
    if (!names.isEmpty()) {
      int index = indexOf(name) >= 0 ? indexOf(name) : indexOf(key);
      return index < 0 ? NO_PEG : index + 1;
    }
    if (WholeNumber.is(key)) {
      return Math.min(Short.MAX_VALUE, WrittenMove.valueOf(key)) + 1 - firstPeg;
    }
    return key.length() == 1 ? key.charAt(0) - 'a' + 1 : NO_PEG;
  }

  /** What messages call the pegs, given the name of one in the answer. */
  public PegNames pegNames(String sample) {
    if (!names.isEmpty()) {
      return PegNames.of(names);
    }
    return WholeNumber.is(key(sample)) ? PegNames.from(firstPeg) : PegNames.LETTERS;
  }
}
