package hanoi.check.printout;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import hanoi.api.Puzzle;
import hanoi.check.event.Line;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import hanoi.io.format.MovePattern.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out a pattern from lines that one statement of a program printed. The tokens that stay the
 * same are the wording, and those that vary are the slots. A <em>column</em> is the token at one
 * index in each line.
 */
public final class PatternLearner {
  /** More varying tokens than this are a position or a calculation. A time stamp has a few. */
  private static final int MAX_SLOTS = 9;

  /** One line in so many may name pegs that make no sense, since answers can be wrong. */
  private static final int LINES_PER_MISFIT = 8;

  private record Pegs(int from, int to) {}

  private final List<Line> lines;
  private final Puzzle puzzle;
  private final List<Integer> varying = new ArrayList<>();
  private final List<LearnedPattern> patterns;

  private PatternLearner(List<Line> lines, Puzzle puzzle) {
    this.lines = lines;
    this.puzzle = puzzle;
    for (int index = 0; index < lines.get(0).words().size(); index++) {
      if (column(index).distinct().limit(2).count() > 1 || isCalledSource(index)) {
        varying.add(index);
      }
    }
    patterns = varying.size() > MAX_SLOTS ? List.of() : learn();
  }

  /**
   * The groups of lines that could be moves: those with words or arrows first, then the largest.
   */
  public static List<PatternLearner> of(List<Line> lines, Puzzle puzzle) {
    List<PatternLearner> found = new ArrayList<>();
    for (List<Line> alike : grouped(lines, PatternLearner::outline)) {
      // Words vary too if they are the pegs, or Korean particles, or a disk's colour.
      List<Line> agreeing = withMostWordsInCommon(alike);
      PatternLearner whole = agreeing.size() < 2 ? null : new PatternLearner(agreeing, puzzle);
      List<PatternLearner> byShape =
          grouped(alike, Tokens::shape).stream()
              .map(group -> new PatternLearner(group, puzzle))
              .filter(learner -> !learner.patterns.isEmpty())
              .toList();
      int covered = byShape.stream().mapToInt(PatternLearner::size).sum();
      boolean isWholeBetter =
          whole != null
              && !whole.patterns.isEmpty()
              && (whole.size() > covered || (whole.size() == covered && byShape.size() > 1));
      found.addAll(whole != null && isWholeBetter ? List.of(whole) : byShape);
    }
    found.sort(
        Comparator.comparing((PatternLearner learner) -> learner.size() < 3)
            .thenComparing(learner -> learner.lines.get(0).words().isBare())
            .thenComparing(learner -> -learner.size()));
    return found;
  }

  private static List<List<Line>> grouped(List<Line> lines, Function<Tokens, String> key) {
    Map<String, List<Line>> groups =
        lines.stream()
            .collect(
                groupingBy(
                    line -> key.apply(line.words()), LinkedHashMap::new, Collectors.toList()));
    return groups.values().stream().filter(group -> group.size() >= 2).toList();
  }

  /** A line's marks, with a 0 for each number and a w for each word or letter. */
  private static String outline(Tokens words) {
    StringBuilder outline = new StringBuilder();
    for (Token token : words) {
      outline.append(
          token.is(Kind.NUMBER)
              ? "0"
              : token.isValue() || token.kind().isWord() ? "w" : token.text());
    }
    return outline.toString();
  }

  /**
   * Drops a banner that is as long as a move. Where three lines in four share a token, it is
   * wording, and a line is kept if it has at least half of that wording.
   */
  private static List<Line> withMostWordsInCommon(List<Line> lines) {
    int[] agreements = new int[lines.size()];
    int columns = 0;
    for (int index = 0; index < lines.get(0).words().size(); index++) {
      Multiset<String> texts = HashMultiset.create();
      for (Line line : lines) {
        texts.add(line.words().get(index).text());
      }
      String commonest = Collections.max(texts.elementSet(), comparingInt(texts::count));
      if (4 * texts.count(commonest) >= 3 * lines.size()) {
        columns++;
        for (int i = 0; i < lines.size(); i++) {
          agreements[i] += lines.get(i).words().get(index).is(commonest) ? 1 : 0;
        }
      }
    }
    int needed = (columns + 1) / 2;
    return IntStream.range(0, lines.size())
        .filter(i -> agreements[i] >= needed)
        .mapToObj(lines::get)
        .toList();
  }

  /** How many lines it learned from. */
  public int size() {
    return lines.size();
  }

  /** The patterns that could be meant, the likeliest first. */
  public List<LearnedPattern> patterns() {
    return patterns;
  }

  /** The moves of its lines, by the likeliest pattern. */
  public List<WrittenMove> moves() {
    return moves(patterns.get(0));
  }

  public List<WrittenMove> moves(LearnedPattern pattern) {
    return lines.stream()
        .flatMap(line -> Line.of(line.number(), line.words(), pattern).moves().stream())
        .toList();
  }

  private List<LearnedPattern> learn() {
    List<Pegs> pairs = new ArrayList<>();
    for (int second = varying.size() - 1; second > 0; second--) {
      for (int first = second - 1; first >= 0; first--) {
        Pegs pegs = new Pegs(varying.get(first), varying.get(second));
        if (couldBePegs(pegs)) {
          Pegs backwards = new Pegs(pegs.to, pegs.from);
          pairs.add(isStated(backwards) ? backwards : pegs);
        }
      }
    }
    pairs.sort(comparingLong(this::oddness)); // on a tie, the last two columns go first
    boolean isOneStated = pairs.stream().filter(this::isStated).count() == 1;
    return pairs.stream().map(pegs -> pattern(pegs, isOneStated && isStated(pegs))).toList();
  }

  /**
   * A wrong program may take every disk from one peg. "From A to" shows that A is a peg all the
   * same.
   */
  private boolean isCalledSource(int index) {
    return token(index).isValue()
        && before(index).is(Kind.FROM)
        && lines.get(0).words().has(Kind.TO);
  }

  private boolean couldBePegs(Pegs pegs) {
    Set<String> sources = column(pegs.from).collect(toSet());
    Set<String> targets = column(pegs.to).collect(toSet());
    boolean areWords = !token(pegs.from).couldVary() || !token(pegs.to).couldVary();
    return isNumeric(pegs.from) == isNumeric(pegs.to)
        && (!areWords
            || (!Collections.disjoint(sources, targets)
                && Sets.union(sources, targets).size() <= puzzle.pegs()))
        && Stream.of(pegs.from, pegs.to)
            .noneMatch(
                index ->
                    trend(index) != 0
                        || (isNumeric(index) && before(index).is(Kind.DISK))
                        || before(index).is(Kind.BECAUSE))
        && misfits(pegs) <= Math.max(1, lines.size() / LINES_PER_MISFIT);
  }

  /** Whether "from", "to" or an arrow says that the disk goes this way. */
  private boolean isStated(Pegs pegs) {
    if (pegs.from < pegs.to) {
      return before(pegs.to).is(Kind.ARROW)
          || (before(pegs.to).is(Kind.TO) && !before(pegs.from).is(Kind.TO));
    }
    return before(pegs.from).is(Kind.LEFT_ARROW)
        || (before(pegs.from).is(Kind.FROM) && !before(pegs.to).is(Kind.FROM));
  }

  /** How much speaks against two columns being the pegs. Numbers could also be disks or steps. */
  private long oddness(Pegs pegs) {
    boolean areAlike = token(pegs.from - 1).is(token(pegs.to - 1).text());
    boolean isFromTo = before(pegs.from).is(Kind.FROM) && before(pegs.to).is(Kind.TO);
    return 2 * misfits(pegs)
        + (areAlike || isFromTo ? 0 : 1)
        + (isStated(pegs) ? 0 : 2)
        + (isNumeric(pegs.from) ? 4 : 0)
        + (token(pegs.from).couldVary() ? 0 : 8);
  }

  /** The lines in which the two are the same, or a number that no peg has. */
  private long misfits(Pegs pegs) {
    return lines.stream()
        .map(Line::words)
        .filter(
            words ->
                WrittenMove.isNonsense(
                    words.get(pegs.from).text(), words.get(pegs.to).text(), puzzle.pegs()))
        .count();
  }

  private LearnedPattern pattern(Pegs pegs, boolean isDirectionStated) {
    Map<Integer, Slot> slots = new HashMap<>();
    varying.forEach(index -> slots.put(index, Slot.ANY));
    slots.put(pegs.from, Slot.FROM);
    slots.put(pegs.to, Slot.TO);
    List<Integer> numbers =
        IntStream.range(0, lines.get(0).words().size())
            .filter(index -> index != pegs.from && index != pegs.to && isNumeric(index))
            .boxed()
            .toList();
    Optional<Integer> named = numbers.stream().filter(this::isCalledDisk).findFirst();
    Optional<Integer> disk =
        named
            .or(() -> numbers.stream().filter(this::variesLikeDisk).findFirst())
            .or(() -> numbers.stream().filter(this::isConstantDisk).findFirst());
    numbers.stream()
        .filter(index -> trend(index) > 0)
        .findFirst()
        .ifPresent(index -> slots.put(index, Slot.STEP));
    disk.ifPresent(index -> slots.put(index, Slot.DISK));
    return new LearnedPattern(lines.get(0), slots, isDirectionStated && disk.equals(named));
  }

  /** As in "disk 3" or "disk #3", unless the number counts the steps. */
  private boolean isCalledDisk(int index) {
    return before(index).is(Kind.DISK) && (trend(index) <= 0 || lines.size() <= puzzle.pegs());
  }

  private boolean variesLikeDisk(int index) {
    long possible =
        column(index).filter(digits -> WrittenMove.valueOf(digits) <= puzzle.disks()).count();
    return varying.contains(index)
        && trend(index) == 0
        && 2 * possible > lines.size()
        && !isInTime(index);
  }

  /** A constant 1 is often the 1 of "move 1 disk". A larger disk's number is checked. */
  private boolean isConstantDisk(int index) {
    int value = WrittenMove.valueOf(token(index).text());
    return !varying.contains(index) && value > 1 && value <= puzzle.disks() && !isInTime(index);
  }

  /** Whether the number is part of a time or a date, such as 12:00:03. */
  private boolean isInTime(int index) {
    return token(index).text().length() > 1 && token(index).text().startsWith("0");
  }

  /** 1 if the column rises from each line to the next, -1 if it falls, and otherwise 0. */
  private int trend(int index) {
    if (!isNumeric(index) || lines.size() < 3) {
      return 0;
    }
    List<Integer> values = column(index).map(WrittenMove::valueOf).toList();
    int rises = 0;
    int falls = 0;
    for (int i = 1; i < values.size(); i++) {
      // A program that prints two solutions counts from the start again.
      boolean restarts =
          values.get(i).equals(values.get(0))
              && values.get(i - 1) > Math.max(puzzle.disks(), puzzle.pegs());
      rises += values.get(i) > values.get(i - 1) || restarts ? 1 : 0;
      falls += values.get(i) < values.get(i - 1) ? 1 : 0;
    }
    return rises == values.size() - 1 ? 1 : falls == values.size() - 1 ? -1 : 0;
  }

  private boolean isNumeric(int index) {
    return token(index).is(Kind.NUMBER); // lines of one outline agree on that
  }

  /** The token before a column, passing over such as "peg" and "#". */
  private Token before(int index) {
    int at = index - 1;
    while (token(at).isAny(Kind.PEG, Kind.HASH, Kind.COLON, Kind.EQUALS, Kind.OPEN)) {
      at--;
    }
    // A word that varies, such as "source", is the other peg and no preposition.
    return token(varying.contains(at) ? -1 : at);
  }

  private Token token(int index) {
    return lines.get(0).words().peek(index);
  }

  private Stream<String> column(int index) {
    return lines.stream().map(line -> line.words().get(index).text());
  }
}
