package hanoi.check.notation;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.check.replay.Board;
import hanoi.check.text.Kind;
import hanoi.check.text.Markup;
import hanoi.check.text.PlaceWords;
import hanoi.check.text.Token;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.WholeNumber;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which peg each name in an answer stands for. Not thread-safe. */
public final class PegNaming {
  private static final int NO_PEG = -1;

  /**
   * A name that belongs to no peg is usually a typing mistake. If it comes this often, the answer
   * has names of its own for the pegs.
   */
  private static final int USES_OF_REAL_NAME = 3;

  private static final Pattern PREFIX =
      Pattern.compile("^[A-Za-z]+_?(?=\\d+$)|^[A-Za-z][a-z]+_?(?=[A-Z]$)");

  /** The number of the first peg, where pegs are numbered. */
  public final int firstPeg;

  /** The names of the pegs in order, or none if they are numbers or A, B, C. */
  public final List<String> names;

  /** False if the answer's names have no evident order. Then they stand for no peg. */
  public final boolean isEvident;

  /** Whether the answer numbers the pegs. */
  public final boolean isInDigits;

  private final List<String> synonyms; // the set of PlaceWords that the names come from, or none
  private final Puzzle puzzle;
  private final int pegs;
  private final Map<String, Integer> pegByName = new HashMap<>();

  private PegNaming(
      Puzzle puzzle,
      int firstPeg,
      List<String> names,
      List<String> synonyms,
      boolean isInDigits,
      boolean isEvident) {
    this.puzzle = puzzle;
    this.firstPeg = firstPeg;
    this.names = names;
    this.synonyms = synonyms;
    this.isInDigits = isInDigits;
    this.isEvident = isEvident;
    pegs = puzzle.pegs();
  }

  /** As the options alone name the pegs. */
  public static PegNaming of(ReadingOptions options, Puzzle puzzle) {
    return new PegNaming(
        puzzle, options.firstPeg().orElse(1), options.pegNames(), List.of(), true, true);
  }

  /** Each name that some moves use, in the order in which they first come, and how often. */
  public static Multiset<String> namesIn(List<Entry> entries) {
    Multiset<String> written = LinkedHashMultiset.create();
    for (Entry entry : entries) {
      written.add(entry.move().from());
      written.add(entry.move().to());
    }
    written.elementSet().removeIf(name -> name.isEmpty() || name.startsWith(WrittenMove.ONTO));
    return written;
  }

  /** The naming that the names in an answer suggest. */
  public static PegNaming of(Multiset<String> written, ReadingOptions options, Puzzle puzzle) {
    int pegs = puzzle.pegs();
    Multiset<String> used = LinkedHashMultiset.create();
    written.forEachEntry((name, count) -> used.add(key(name), count));
    List<String> early = used.elementSet().stream().limit(pegs).toList(); // a later name is no peg
    // Among pegs from 0, a stray 3 may be a slip or a total.
    int firstPeg = options.firstPeg().orElse(used.count("0") > 2 * used.count("" + pegs) ? 0 : 1);
    boolean isInDigits = WholeNumber.is(early.get(0));
    PegNaming plain = new PegNaming(puzzle, firstPeg, List.of(), List.of(), isInDigits, true);
    PegNaming given =
        new PegNaming(puzzle, firstPeg, options.pegNames(), List.of(), isInDigits, true);
    if (!given.names.isEmpty() && written.elementSet().stream().limit(2).anyMatch(given::exists)) {
      return given;
    }
    List<String> strays = early.stream().filter(name -> !plain.exists(name)).toList();
    if (strays.isEmpty()) {
      return plain;
    }
    // Beside A, B or C, other names count only once each peg has one: "B to D" is just illegal.
    if (strays.size() == early.size() || early.size() == pegs) {
      for (List<String> set : pegs == 3 ? PlaceWords.SETS : List.<List<String>>of()) {
        if (early.stream().allMatch(name -> PlaceWords.placeIn(set, name) > 0)) {
          return new PegNaming(puzzle, firstPeg, spellings(set, used), set, false, true);
        }
      }
      List<String> letters = consecutiveLetters(early, pegs);
      if (!letters.isEmpty()) {
        return new PegNaming(puzzle, firstPeg, letters, List.of(), false, true);
      }
    }
    boolean hasPegsOfItsOwn =
        used.elementSet().size() == pegs
            && strays.stream().anyMatch(name -> used.count(name) >= USES_OF_REAL_NAME);
    boolean isSlip =
        isInDigits
            ? strays.size() < pegs
            : strays.size() == 1
                && (plain.exists(early.get(0)) || plain.peg(strays.get(0)) == pegs + 1);
    return new PegNaming(
        puzzle, firstPeg, List.of(), List.of(), isInDigits, isSlip && !hasPegsOfItsOwn);
  }

  /** For each of the three pegs, the synonym that the answer uses. */
  private static List<String> spellings(List<String> set, Multiset<String> used) {
    List<String> names = new ArrayList<>();
    for (String place : set) {
      List<String> words = List.of(place.split(" "));
      String name =
          used.elementSet().stream().filter(words::contains).findFirst().orElse(words.get(0));
      names.add(name.length() == 1 ? name.toUpperCase(Locale.ROOT) : name);
    }
    return names;
  }

  /**
   * The names of the pegs if they are consecutive letters, such as X, Y, Z; or else none. The
   * answer must use the first and the last letter, or the letters must end at Z.
   */
  private static List<String> consecutiveLetters(List<String> early, int pegs) {
    char low = Collections.min(early).charAt(0);
    char high = Collections.max(early).charAt(0);
    if (!early.stream().allMatch(name -> name.matches("[a-z]"))
        || (high - low != pegs - 1 && 'z' - low != pegs - 1)) {
      return List.of();
    }
    return IntStream.range(0, pegs).mapToObj(i -> Character.toString(low - 'a' + 'A' + i)).toList();
  }

  /** A name without a prefix such as "peg" or "P", and in lower case. */
  private static String key(String name) {
    return (name.length() == 1 ? name : PREFIX.matcher(name).replaceFirst(""))
        .toLowerCase(Locale.ROOT);
  }

  /** This naming for other moves, if it knows all their names; or null. */
  public @Nullable PegNaming sharedWith(Multiset<String> written) {
    boolean startsInDigits = WholeNumber.is(key(written.iterator().next()));
    return isEvident && written.elementSet().stream().allMatch(this::exists)
        ? new PegNaming(puzzle, firstPeg, names, synonyms, startsInDigits, true)
        : null;
  }

  /**
   * The number of the peg that a name stands for, counted from 1. It is out of range if there is no
   * such peg. For a target such as "onto disk 2", it is {@link Board#pegOfDisk}.
   */
  public int peg(String name) {
    Integer known = pegByName.get(name); // a long answer asks often, and this is the cheaper call
    return known != null ? known : pegByName.computeIfAbsent(name, this::find);
  }

  private int find(String name) {
    if (name.startsWith(WrittenMove.ONTO)) {
      return Board.pegOfDisk(
          DiskName.resolve(name.substring(WrittenMove.ONTO.length()), puzzle.disks()));
    }
    String key = key(name);
    if (!names.isEmpty()) {
      int index = indexOf(name) >= 0 ? indexOf(name) : indexOf(key);
      return index < 0 ? PlaceWords.placeIn(synonyms, key) : index + 1;
    }
    if (WholeNumber.is(key)) {
      return Math.min(Short.MAX_VALUE, WrittenMove.valueOf(key)) + 1 - firstPeg;
    }
    return key.length() == 1 ? key.charAt(0) - 'a' + 1 : NO_PEG;
  }

  private int indexOf(String name) {
    return Iterables.indexOf(names, own -> Markup.strip(own).equalsIgnoreCase(name));
  }

  public boolean exists(String name) {
    int peg = peg(name);
    return peg >= 1 && peg <= pegs;
  }

  /** Whether a token names a peg as the moves do: among "A -> C", the number 3 names none. */
  public boolean isPeg(Token token) {
    return token.couldBePeg()
        && (!names.isEmpty() || token.is(Kind.NUMBER) == isInDigits)
        && exists(token.text());
  }

  /**
   * The move that a text stands for. What it does not name is {@link WrittenMove#ABSENT} for a
   * disk, and {@link Board#PEG_OF_DISK} for a source.
   */
  public Move resolve(WrittenMove move) {
    int from = move.from().isEmpty() ? Board.PEG_OF_DISK : peg(move.from());
    return new Move(DiskName.resolve(move.disk(), puzzle.disks()), from, peg(move.to()));
  }

  /** What messages call the pegs. */
  public PegNames pegNames() {
    if (!names.isEmpty()) {
      return PegNames.of(names);
    }
    return isInDigits ? PegNames.from(firstPeg) : PegNames.LETTERS;
  }
}
