package hanoi.check.answer;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import hanoi.api.Puzzle;
import hanoi.check.attempt.Attempt;
import hanoi.check.attempt.Choice;
import hanoi.check.event.Line;
import hanoi.check.printout.LearnedPattern;
import hanoi.check.printout.PatternLearner;
import hanoi.check.printout.PositionSequence;
import hanoi.check.replay.Fault;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.scan.Scan;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.VisibleText;
import hanoi.io.format.MovePattern;
import hanoi.io.text.MessageText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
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
  private static final int MAX_LINES_TO_LEARN_FROM = 200;
  private static final Pattern EMPTY_LIST =
      Pattern.compile("^[^\\w\\[]*+(?:0|\\[\\s*+])[^\\w\\[]*+$");
  private static final Pattern NAMED_EMPTY_LIST =
      Pattern.compile("(?i)\\b(?:moves|answer|solution)\\W{0,9}[=:]\\W{0,9}\\[\\s*]");

  private final Scan scan;
  private final Attempt attempt;
  private final Puzzle puzzle;
  private final ReadingOptions options;
  private final Function<ReadingOptions, Scan> scanAgain;

  Advice(
      Scan scan,
      Attempt attempt,
      Puzzle puzzle,
      ReadingOptions options,
      Function<ReadingOptions, Scan> scanAgain) {
    this.scan = scan;
    this.attempt = attempt;
    this.puzzle = puzzle;
    this.options = options;
    this.scanAgain = scanAgain;
  }

  private Attempt readWith(ReadingOptions other) {
    return Choice.of(scanAgain.apply(other), puzzle, other).answer();
  }

  private Attempt readWith(String pattern) {
    return readWith(options.withPattern(MovePattern.ofEntry(pattern)));
  }

  /** The first of some patterns by which the text is a solution, as an option to paste. */
  private Optional<String> firstThatSolves(Stream<String> patterns) {
    return patterns
        .filter(pattern -> canBeTyped(pattern) && readWith(pattern).isSolved())
        .map(pattern -> option("--pattern", pattern))
        .findFirst();
  }

  private static String withoutDisk(String pattern) {
    return pattern.replace("{disk}", "{}");
  }

  /** As a shell takes it. */
  private static String option(String flag, String value) {
    return flag + "=" + MessageText.forShell(value);
  }

  private static boolean canBeTyped(String pattern) {
    return MessageText.escaped(pattern, MAX_PATTERN).equals(pattern);
  }

  /** For a text without moves: null if it says that there are none, or else why it is refused. */
  @Nullable Fault ifNotEmpty(VisibleText visible) {
    List<Line> lines =
        scan.lines().stream().filter(line -> !line.words().get(0).is(Kind.FENCE)).toList();
    if (lines.isEmpty()) {
      return visible.thinksWithoutAnswerBlock()
          ? Fault.noMoves("no moves were found outside the <think> block")
          : null;
    }
    if (scan.notation() instanceof PositionSequence // of only the start
        || EMPTY_LIST.matcher(lines.get(0).words().text()).find()
        || lines.stream()
            .map(Line::words)
            .anyMatch(
                words -> words.has(Kind.OPEN) && NAMED_EMPTY_LIST.matcher(words.text()).find())) {
      return null;
    }
    Line likeliest =
        Collections.max(
            lines, comparingInt(line -> Math.min(2, line.words().count(Token::couldVary))));
    String remedy = "write them one a line, as in '1 3', or give their --pattern and --peg-names";
    if (lines.stream().anyMatch(line -> line.words().source().contains("\ufffd"))) {
      remedy = "the text is not UTF-8, so save it as that, or give the moves' --pattern";
    } else if (options.pattern() != null) {
      remedy = "no line holds the --pattern, so mend that, or give --peg-names";
    }
    return Fault.noMoves("no moves were found, as in " + likeliest.quoted() + "; " + remedy);
  }

  /** Why the moves cannot be trusted, if they cannot. */
  @Nullable Fault doubt() {
    if (attempt.naming() == null) {
      return onNames();
    }
    if (attempt.isSolved() || attempt.isList() || options.pattern() != null) {
      return null;
    }
    return onMisreading()
        .or(() -> new MissingMove(scan, attempt, puzzle, options).line().map(Advice::onMissingMove))
        .orElse(null);
  }

  /** For lines that may have been taken for moves wrongly, or for the wrong moves. */
  private Optional<Fault> onMisreading() {
    if (attempt.legalMoves() > FAR_ENOUGH) {
      return Optional.empty();
    }
    LookAlikes lookAlikes = new LookAlikes(scan.lines(), attempt, puzzle, options);
    Supplier<Optional<Fault>> onGuess = () -> Optional.ofNullable(scan.guess()).map(this::onGuess);
    if (lookAlikes.areRuledOut()) {
      return onGuess.get();
    }
    return lookAlikes
        .solvingPattern()
        .map(this::onSolvingPattern)
        .or(onGuess)
        .or(() -> lookAlikes.doubtfulLine().map(Advice::onDoubtfulLine));
  }

  /** For pegs whose order is not evident: the order in which the answer gets furthest. */
  private Fault onNames() {
    String problem =
        "line " + attempt.moves().get(0).line() + " names pegs whose order is not evident; ";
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

  /** Null if a learned pattern's first move is legal, and no other reading of it gets further. */
  private @Nullable Fault onGuess(PatternLearner guess) {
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
    String withoutDisks = withoutDisk(pattern);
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

  private Fault onSolvingPattern(LearnedPattern solving) {
    String remedy =
        firstThatSolves(Stream.of(solving.text(), withoutDisk(solving.text())))
            .map(option -> "give " + option)
            .orElse("leave out the other lines, or give a --pattern");
    return Fault.noMoves(
        solving.model().quoted()
            + ", and the lines like it could be read as a solution on their own; if they are the moves, "
            + remedy);
  }

  private static Fault onMissingMove(Line line) {
    return Fault.noMoves(
        line.quoted()
            + ", may be a move; if so, leave out the words after it, or give the moves' --pattern");
  }

  private static Fault onDoubtfulLine(Line line) {
    return Fault.noMoves(
        line.quoted()
            + ", may be no move, and there is no telling which lines are; leave out those that are none, or give the moves' --pattern");
  }

  /**
   * A note for an answer whose pegs are right, but which numbers the disks from 0 or from the
   * largest.
   */
  List<String> onDiskNumbers(@Nullable Fault fault) {
    if (fault == null
        || !(fault.reason().equals("no-such-disk") || fault.reason().equals("not-on-top"))
        || !Attempt.of(Lists.transform(attempt.moves(), move -> move.withDisk("")), puzzle, options)
            .isSolved()) {
      return List.of();
    }
    List<Line> lines =
        scan.lines().stream().filter(Line::isMoves).limit(MAX_LINES_TO_LEARN_FROM).toList();
    MovePattern given = options.pattern();
    Stream<String> patterns =
        given != null
            ? Stream.of(given.text())
            : PatternLearner.of(lines, puzzle).stream()
                .limit(1)
                .map(learner -> learner.patterns().get(0).text());
    String advice =
        firstThatSolves(patterns.map(Advice::withoutDisk))
            .orElse("a --pattern with {} for the disk");
    return List.of(
        "the pegs alone would solve the puzzle; to ignore the disks' numbers, give " + advice);
  }
}
