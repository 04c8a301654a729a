package hanoi.check.answer;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import hanoi.api.Puzzle;
import hanoi.check.attempt.Attempt;
import hanoi.check.attempt.Choice;
import hanoi.check.event.ParsedLine;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.LearnedPattern;
import hanoi.check.printout.PatternLearner;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Reading;
import hanoi.check.scan.EventScanner;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.scan.Scan;
import hanoi.check.text.Kind;
import hanoi.check.text.Lexer;
import hanoi.check.text.Line;
import hanoi.check.text.Token;
import hanoi.check.text.VisibleText;
import hanoi.io.format.MovePattern;
import hanoi.io.text.MessageText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says why a text cannot be read, and what would help. An option is proposed with its value only
 * after the text has been read again with it.
 */
final class Advice {
  /** No wrong reading is legal for this many moves by chance. */
  private static final int FAR_ENOUGH = 200;

  /** Fewer lines of one wording are too few to tell its slots from chance. */
  private static final int MIN_LINES_TO_TRUST = 3;

  /** Every order of so many names is tried. */
  private static final int MAX_ORDERED_NAMES = 5;

  private static final int MAX_PATTERN = 300;
  private static final Pattern EMPTY_LIST = Pattern.compile("(?i)^\\W*(?:0|\\[\\s*])\\W*$");
  private static final Pattern NAMED_EMPTY_LIST =
      Pattern.compile("(?i)\\b(?:moves|answer|solution)\\W{0,9}[=:]\\W{0,9}\\[\\s*]");

  private final String text;
  private final long firstLine;
  private final Puzzle puzzle;
  private final ReadingOptions options;

  Advice(String text, long firstLine, Puzzle puzzle, ReadingOptions options) {
    this.text = text;
    this.firstLine = firstLine;
    this.puzzle = puzzle;
    this.options = options;
  }

  private Attempt readWith(ReadingOptions other) {
    List<Line> lines = new VisibleText(text).lines(firstLine, new Lexer(other.pegNames()));
    return Choice.of(EventScanner.scan(lines, puzzle, other), puzzle, other).answer();
  }

  private Attempt readWith(String pattern) {
    return readWith(options.withPattern(MovePattern.ofEntry(pattern)));
  }

  /** As a shell takes it. */
  private static String option(String flag, String value) {
    return flag + "='" + value.replace("'", "'\\''") + "'";
  }

  private static boolean canBeTyped(String pattern) {
    return MessageText.escaped(pattern, MAX_PATTERN).equals(pattern);
  }

  private static Line firstMoveLine(Scan scan, Attempt attempt) {
    long number = attempt.moves().get(0).line();
    return scan.lines().stream()
        .filter(line -> line.line().number() <= number)
        .reduce(
            (earlier, later) ->
                earlier.isMoves() && earlier.line().number() == number ? earlier : later)
        .orElseThrow()
        .line();
  }

  /**
   * For a text without moves: null if it says that there are none, and otherwise why it is
   * unreadable.
   */
  @Nullable Fault ifNotEmpty(VisibleText visible, Scan scan) {
    List<Line> lines =
        scan.lines().stream()
            .map(ParsedLine::line)
            .filter(line -> !line.words().isEmpty() && !line.words().get(0).is(Kind.FENCE))
            .toList();
    if (lines.isEmpty()) {
      return visible.thinksWithoutAnswerBlock()
          ? Fault.noMoves("no moves were found outside the <think> block")
          : null;
    }
    boolean isOnlyTheStart = !scan.notation().isRepeatable();
    if (isOnlyTheStart
        || (lines.get(0).text().length() < MAX_PATTERN
            && EMPTY_LIST.matcher(lines.get(0).text()).find())
        || lines.stream()
            .anyMatch(
                line ->
                    line.count(Kind.OPEN) > 0 && NAMED_EMPTY_LIST.matcher(line.text()).find())) {
      return null;
    }
    String likeliest =
        Collections.max(lines, comparingInt(line -> Math.min(2, line.count(Token::couldVary))))
            .quoted();
    if (text.contains("\ufffd")) {
      return Fault.noMoves(
          "no moves were found, and the text is not UTF-8, as in "
              + likeliest
              + "; save it as UTF-8, or give the moves' --pattern");
    }
    return Fault.noMoves(
        options.pattern() != null
            ? "no moves were found: no line holds the --pattern, such as "
                + likeliest
                + "; mend that, or give --peg-names"
            : "no moves were found, as in "
                + likeliest
                + "; write them one a line, as in '1 3', or give their --pattern and --peg-names");
  }

  /** For pegs whose order is not evident: the order in which the answer gets furthest. */
  Fault onNames(Scan scan, Attempt attempt) {
    String problem =
        firstMoveLine(scan, attempt).quoted() + ", names pegs whose order is not evident; ";
    List<String> names = attempt.names();
    if (names.size() == puzzle.pegs()
        && names.size() <= MAX_ORDERED_NAMES
        && canBeTyped(String.join(",", names))) {
      List<String> best =
          Collections.max(
              Collections2.permutations(names),
              comparingLong(
                  order ->
                      score(Attempt.of(attempt.moves(), puzzle, options.withPegNames(order)))));
      if (readWith(options.withPegNames(best)).legalMoves() > 0) {
        return Fault.noMoves(
            problem
                + "if this is their order from the first peg, give "
                + option("--peg-names", String.join(",", best)));
      }
    }
    String some =
        MessageText.quoted(
            String.join(",", names.subList(0, Math.min(puzzle.pegs(), names.size()))));
    return Fault.noMoves(
        problem + "put " + some + " in order from the first peg, and give them as --peg-names");
  }

  private static long score(Attempt attempt) {
    return attempt.isSolved() ? Long.MAX_VALUE : attempt.legalMoves();
  }

  /**
   * Null if a learned pattern can be trusted. It can if its moves reach the goal, or else if its
   * first move is legal and no other reading of its lines gets further.
   */
  @Nullable Fault onGuess(Scan scan, Attempt attempt) {
    PatternLearner guess = scan.guess();
    if (guess == null || attempt.isSolved() || attempt.legalMoves() > FAR_ENOUGH) {
      return null;
    }
    LearnedPattern likeliest = guess.patterns().get(0);
    String pattern = likeliest.text();
    // What counts 1, 2, 3 and stops there may be a peg just as well as a step.
    boolean isLongEnough =
        guess.size() >= (pattern.contains("{step}") ? puzzle.pegs() + 1 : MIN_LINES_TO_TRUST);
    if (likeliest.isCertain() && isLongEnough) {
      return null;
    }
    List<String> rivals =
        new ArrayList<>(guess.patterns().stream().skip(1).map(LearnedPattern::text).toList());
    rivals.add(pattern.replace("{from}", "\0").replace("{to}", "{from}").replace("\0", "{to}"));
    String line = likeliest.model().quoted();
    Optional<String> better =
        rivals.stream().filter(rival -> score(readWith(rival)) > attempt.legalMoves()).findFirst();
    String withoutDisks = pattern.replace("{disk}", "{}");
    if (better.isEmpty() && attempt.legalMoves() == 0 && readWith(withoutDisks).isSolved()) {
      better = Optional.of(withoutDisks);
    }
    if (better.isPresent() && canBeTyped(better.get())) {
      return Fault.noMoves(
          line
              + ", can be read in more than one way; if this is what it means, give "
              + option("--pattern", better.get()));
    }
    return better.isEmpty() && attempt.legalMoves() > 0 && isLongEnough
        ? null
        : Fault.noMoves(
            line
                + ", looks like a move, but the reading "
                + MessageText.quoted(pattern)
                + " cannot be trusted; give the moves' --pattern");
  }

  /**
   * A note for an answer whose pegs are right, but which numbers the disks from 0 or from the
   * largest.
   */
  List<String> onDiskNumbers(Scan scan, Attempt attempt, Reading reading) {
    Fault fault = reading.fault();
    if (fault == null
        || !(fault.reason().equals("no-such-disk") || fault.reason().equals("not-on-top"))
        || !Attempt.of(Lists.transform(attempt.moves(), move -> move.withDisk("")), puzzle, options)
            .isSolved()) {
      return List.of();
    }
    String read = reading.form().pattern();
    String pattern =
        read == null
            ? patternOf(firstMoveLine(scan, attempt), attempt.moves().get(0))
            : read.replace("{disk}", "{}");
    boolean works = pattern.contains("{to}") && canBeTyped(pattern) && readWith(pattern).isSolved();
    return List.of(
        "the pegs alone would solve the puzzle; to ignore the disks' numbers, give "
            + (works ? option("--pattern", pattern) : "a --pattern with {} for the disk"));
  }

  /** A line up to its move's last peg, with a slot for each peg and each other number. */
  private static String patternOf(Line line, WrittenMove move) {
    long numbers =
        Stream.of(move.step(), move.lead(), move.disk()).filter(part -> !part.isEmpty()).count();
    Deque<String> pegs = new ArrayDeque<>(List.of(move.from(), move.to()));
    StringBuilder pattern = new StringBuilder();
    int copied = line.tokens().isEmpty() ? 0 : line.tokens().get(0).start();
    for (Token token : line.words()) {
      boolean isNumber = token.is(Kind.NUMBER) && numbers-- > 0;
      if (!pegs.isEmpty() && (isNumber || token.is(pegs.element()))) {
        pattern
            .append(line.source(), copied, token.start())
            .append(isNumber ? "{}" : pegs.size() == 2 ? "{from}" : "{to}");
        copied = token.end();
        if (!isNumber) {
          pegs.remove();
        }
      }
    }
    return pattern.toString();
  }
}
