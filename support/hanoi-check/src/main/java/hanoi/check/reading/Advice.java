package hanoi.check.reading;

import static java.util.Comparator.comparing;

import com.google.common.collect.Collections2;
import com.google.common.collect.Multiset;
import hanoi.api.Move;
import hanoi.check.notation.Entry;
import hanoi.check.notation.WrittenMove;
import hanoi.check.replay.Board;
import hanoi.io.format.MovePattern;
import hanoi.io.text.MessageText;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds an option that would help. It is given only after the text has been read again with it. */
public final class Advice {
  /** Every order of so many names is tried. */
  private static final int MAX_ORDERED_NAMES = 5;

  /** If an answer fails after so many legal moves, no other pattern is searched for. */
  private static final int PROVEN_WORDING = 3;

  private static final int MAX_GUESSES = 6;
  private static final int MAX_LENGTH = 300;

  private static final String MEND_THE_LINE = "mend it, leave it out, or give the moves' --pattern";

  private final PageReader reader;

  public Advice(PageReader reader) {
    this.reader = reader;
  }

  /** What to do about a refusal; the selection is the one that was refused, if there is any. */
  public String remedy(@Nullable Selection refused) {
    if (reader.page.lines.stream().anyMatch(line -> line.tokens().source().contains("\ufffd"))) {
      return "the text is not UTF-8, so save it as that";
    }
    boolean isNamed = refused != null && refused.attempt().naming() != null;
    if (isNamed && !reader.page.lists.isEmpty()) {
      return "mend it, or leave it out";
    }
    if (refused != null
        && refused.attempt().legalMoves() >= PROVEN_WORDING
        && !refused.attempt().solves()) {
      return MEND_THE_LINE;
    }
    Optional<String> names =
        Stream.concat(
                Stream.ofNullable(refused),
                guesses().flatMap(guess -> reader.select(guess).stream()))
            .flatMap(selection -> pegNames(selection.attempt()).stream())
            .findFirst()
            .map(option -> "if this is the order of the pegs, give " + option);
    return firstThatSolves(guesses().map(Guesses.Guess::pattern).flatMap(Advice::readingsOf))
        .map(option -> "if this is what the moves mean, give " + option)
        .or(() -> names)
        .orElse(
            isNamed
                ? MEND_THE_LINE
                : "write the moves one a line, as in '1 3', or give their --pattern and --peg-names");
  }

  /** A note for an answer whose pegs are right, but which numbers the disks in a way of its own. */
  public Optional<String> onDiskNumbers(Selection selection) {
    PegNaming naming = selection.attempt().naming();
    Board board = new Board(reader.puzzle);
    boolean arePegsRight =
        naming != null
            && selection.attempt().entries().stream()
                .map(Entry::move)
                .allMatch(
                    move ->
                        board.tryMove(
                            new Move(
                                WrittenMove.ABSENT,
                                naming.peg(move.from()),
                                naming.peg(move.to()))))
            && board.isSolved();
    if (!arePegsRight) {
      return Optional.empty();
    }
    Stream<String> patterns =
        Stream.concat(
            Stream.ofNullable(selection.pattern()), guesses().map(Guesses.Guess::pattern));
    return Optional.of(
        "the pegs alone would solve the puzzle; to ignore the disks' numbers, give "
            + firstThatSolves(patterns.map(Advice::withoutDisk))
                .orElse("a --pattern with {} for the disk"));
  }

  /** A list needs no guess, and a long one would make each slow. */
  private Stream<Guesses.Guess> guesses() {
    return reader.page.lists.isEmpty() ? reader.guesses().stream().limit(MAX_GUESSES) : Stream.of();
  }

  /** A pattern as it was guessed, with the target first, and each with its number for no disk. */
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
        .filter(
            pattern ->
                readWith(reader.options.withPattern(MovePattern.ofEntry(pattern)))
                    .filter(Selection::passes)
                    .isPresent())
        .map(pattern -> "--pattern=" + MessageText.forShell(pattern))
        .findFirst();
  }

  /** For pegs whose order is not evident: the order in which the answer gets furthest. */
  private Optional<String> pegNames(Attempt attempt) {
    Multiset<String> names = PegNaming.namesIn(attempt.passage().written());
    int pegs = reader.puzzle.pegs();
    if (attempt.naming() != null || names.elementSet().size() != pegs || pegs > MAX_ORDERED_NAMES) {
      return Optional.empty();
    }
    Function<List<String>, Attempt> play =
        order ->
            new Game(reader.puzzle, reader.options.withPegNames(order), null)
                .play(attempt.passage());
    List<String> best =
        Collections.max(
            Collections2.permutations(names.elementSet()),
            comparing(play, comparing(Attempt::solves).thenComparing(Attempt::legalMoves)));
    String value = String.join(",", best);
    return readWith(reader.options.withPegNames(best))
        .filter(
            selection ->
                selection.isTrusted() && selection.attempt().legalMoves() > 0 && canBeTyped(value))
        .map(any -> "--peg-names=" + MessageText.forShell(value));
  }

  private Optional<Selection> readWith(ReadingOptions options) {
    return Optional.ofNullable(reader.with(options).read());
  }

  private static boolean canBeTyped(String value) {
    return MessageText.escaped(value, MAX_LENGTH).equals(value);
  }
}
