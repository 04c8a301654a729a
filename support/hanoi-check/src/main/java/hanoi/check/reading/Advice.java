package hanoi.check.reading;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.Collections2;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.forms.Candidate;
import hanoi.check.forms.Replayer;
import hanoi.check.guessing.GuessedNotation;
import hanoi.check.guessing.WordingGuesser;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.replay.Board;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import hanoi.io.format.MovePattern;
import hanoi.io.text.MessageText;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds advice for an unreadable answer: a {@code --pattern} or {@code --peg-names} with which it
 * could be read. A value is suggested only after the text has been read again with that value.
 */
public final class Advice {
  /** Up to this many pegs, every order of their names is tried. */
  private static final int MAX_ORDERED_NAMES = 5;

  /** This many legal moves show that an answer's wording and pegs were understood. */
  private static final int CONVINCING_MOVES = 3;

  private static final int SAMPLE_LINES = 200;
  private static final int MAX_TOKENS_IN_SAMPLE_LINE = 20;
  private static final int MAX_SUGGESTION_LENGTH = 300;

  /**
   * A byte that is not UTF-8 is read as U+FFFD. UTF-16 without a byte-order mark is full of zeros.
   */
  private static final CharMatcher NOT_UTF_8 = CharMatcher.anyOf("\ufffd\0");

  private final TextReader reader;

  private final Puzzle puzzle;
  private final Supplier<List<GuessedNotation>> guesses;

  public Advice(TextReader reader) {
    this.reader = reader;
    puzzle = reader.distances.puzzle();
    // A list needs no guess, and a long one would make each guess slow.
    guesses =
        Suppliers.memoize(
            () ->
                reader.text.lists.isEmpty()
                    ? WordingGuesser.allGuesses(reader.text.lines, puzzle.pegs())
                    : List.of());
  }

  /**
   * What the user can do about a refusal.
   *
   * @param refused the reading that was refused, or null if the text has no moves
   */
  public String remedy(@Nullable Reading refused) {
    if (reader.text.lines.stream()
        .anyMatch(line -> NOT_UTF_8.matchesAnyOf(line.tokens().source()))) {
      return "the text is not UTF-8, so save it as plain text in UTF-8";
    }
    Candidate answer = refused == null ? null : refused.answer();
    Optional<String> onDisks = answer == null ? Optional.empty() : onDiskNumbers(answer);
    boolean isWordingKnown =
        answer != null
            && answer.naming().isEvident
            && (!answer.isInLines() || answer.solves() || answer.legalMoves() >= CONVINCING_MOVES);
    String pattern = Setting.PATTERN.name(reader.options);
    if (onDisks.isPresent() || isWordingKnown) {
      return onDisks.orElse(
          "it may help to keep only the moves, or to give their wording as " + pattern);
    }
    Stream<String> patterns =
        Stream.concat(guessedPatterns().flatMap(Advice::readingsOf), withoutSource());
    return firstThatSolves(patterns)
        .map(
            found ->
                "if this is what the moves mean"
                    + (dropsNumbers(found) ? ", ignoring any numbers of disks" : "")
                    + ", give "
                    + Setting.PATTERN.with(found, reader.options))
        .or(() -> answer == null ? Optional.empty() : pegNames(answer.passage().written()))
        .or(
            () ->
                guesses.get().stream()
                    .flatMap(guess -> pegNames(guess.entriesIn(reader.text.lines)).stream())
                    .findFirst())
        .orElse(
            "if there are moves, give their wording as "
                + pattern
                + ", and their pegs as "
                + Setting.PEG_NAMES.name(reader.options));
  }

  /**
   * If the pegs of an answer solve the puzzle but it names the wrong disks, says which pattern
   * would ignore the disks.
   */
  public Optional<String> onDiskNumbers(Candidate answer) {
    Board board = new Board(puzzle);
    if (answer.isLegal()
        || !answer.moves().stream().allMatch(board::tryPegsOf)
        || !board.isSolved()) {
      return Optional.empty();
    }
    Stream<String> patterns =
        Stream.concat(Stream.ofNullable(answer.notation().pattern()), guessedPatterns());
    return Optional.of(
        "to ignore the disks' names, give "
            + firstThatSolves(patterns.map(Advice::withoutDisk))
                .map(found -> Setting.PATTERN.with(found, reader.options))
                .orElse(
                    "the moves' wording as "
                        + Setting.PATTERN.name(reader.options)
                        + ", with {} for the disk"));
  }

  private static boolean dropsNumbers(String pattern) {
    return !pattern.contains("{disk}") && pattern.contains("{}");
  }

  /**
   * A pattern for lines such as "Piece 1 to peg 2", which name no source. It is made from the
   * commonest kind of line, if that ends in a number, some words and a peg.
   */
  private Stream<String> withoutSource() {
    List<LineText> sample =
        reader.text.lines.stream()
            .limit(SAMPLE_LINES)
            .map(Line::text)
            .filter(
                text ->
                    text.tokens.has(Kind.NUMBER) && text.tokens.size() <= MAX_TOKENS_IN_SAMPLE_LINE)
            .toList();
    if (sample.size() < 2 || !reader.text.lists.isEmpty()) {
      return Stream.of();
    }
    Multiset<String> shapes = HashMultiset.create(Lists.transform(sample, LineText::shape));
    Tokens tokens =
        Collections.max(sample, comparingInt(text -> shapes.count(text.shape()))).tokens;
    List<Token> values = tokens.stream().filter(Token::couldBePeg).toList();
    if (values.size() < 2 || !values.get(values.size() - 2).is(Kind.NUMBER)) {
      return Stream.of();
    }
    String link =
        tokens.source().substring(values.get(values.size() - 2).end(), Last.of(values).start());
    return link.isBlank() ? Stream.of() : Stream.of("{disk}" + link + "{to}");
  }

  private Stream<String> guessedPatterns() {
    return guesses.get().stream().map(GuessedNotation::pattern);
  }

  /** A guessed pattern, the same with source and target swapped, and both with the disk ignored. */
  private static Stream<String> readingsOf(String pattern) {
    String backwards =
        pattern.replace("{from}", "\0").replace("{to}", "{from}").replace("\0", "{to}");
    return Stream.of(pattern, backwards, withoutDisk(pattern), withoutDisk(backwards));
  }

  private static String withoutDisk(String pattern) {
    return pattern.replace("{disk}", "{}");
  }

  private Optional<String> firstThatSolves(Stream<String> patterns) {
    return patterns
        .distinct()
        .filter(Advice::canBeTyped)
        .filter(pattern -> pattern.contains("{from}") || pattern.contains("{disk}"))
        .filter(
            pattern ->
                readWith(reader.options.withPattern(MovePattern.ofEntry(pattern)))
                    .filter(Candidate::solves)
                    .isPresent())
        .findFirst();
  }

  /** For pegs whose order is not evident: the order in which the moves get furthest. */
  private Optional<String> pegNames(List<Entry> entries) {
    Set<String> names = PegNaming.namesIn(entries).elementSet();
    if (names.size() != puzzle.pegs()
        || names.size() > MAX_ORDERED_NAMES
        || new Replayer(puzzle, reader.options, null).replay(entries).naming().isEvident) {
      return Optional.empty();
    }
    Function<List<String>, Candidate> replay =
        order -> new Replayer(puzzle, reader.options.withPegNames(order), null).replay(entries);
    List<String> best =
        Collections.max(Collections2.permutations(names), comparing(replay, Candidate.BY_PROGRESS));
    String value = String.join(",", best);
    return readWith(reader.options.withPegNames(best))
        .filter(
            answer ->
                (answer.solves() || answer.legalMoves() >= CONVINCING_MOVES) && canBeTyped(value))
        .map(
            any ->
                "if this is the order of the pegs"
                    + goalAmong(best)
                    + ", give "
                    + Setting.PEG_NAMES.with(value, reader.options));
  }

  /**
   * Says which peg an order of the names makes the goal. The best order turns whichever peg the
   * answer ends on into the goal, so the user must confirm it.
   */
  private String goalAmong(List<String> names) {
    Position goal = puzzle.goal();
    return goal.isTower() && goal.disks() > 0
        ? ", which makes " + names.get(goal.pegOfLargest() - 1) + " the goal"
        : "";
  }

  /** The answer under other options, unless there is an objection to it. */
  private Optional<Candidate> readWith(ReadingOptions options) {
    TextReader other = reader.with(options);
    return Optional.ofNullable(other.read())
        .filter(reading -> other.refusal(reading).isEmpty())
        .map(Reading::answer);
  }

  private static boolean canBeTyped(String value) {
    return MessageText.escaped(value, MAX_SUGGESTION_LENGTH).equals(value);
  }
}
