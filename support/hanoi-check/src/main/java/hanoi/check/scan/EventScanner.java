package hanoi.check.scan;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.LineParser;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.BareLines;
import hanoi.check.printout.GivenPattern;
import hanoi.check.printout.LearnedPattern;
import hanoi.check.printout.PatternLearner;
import hanoi.check.printout.Pictures;
import hanoi.check.printout.PositionSequence;
import hanoi.check.printout.Printout;
import hanoi.check.printout.RepeatedEntries;
import hanoi.check.reply.ListParser;
import hanoi.check.reply.MoveParser;
import hanoi.check.reply.Table;
import hanoi.check.text.Kind;
import hanoi.check.text.Lexer;
import hanoi.check.text.PlaceWords;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import hanoi.io.format.MovePattern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the events of a text. Each step mends or adds to what the steps before it found. */
public final class EventScanner {
  private static final Logger LOG = LoggerFactory.getLogger(EventScanner.class);

  /** "No. Final answer:" is a label, but a longer way to the word "answer" is a sentence. */
  private static final int MAX_LABEL = 8;

  /** So few lines show no pattern to learn. */
  private static final int MAX_SHORT_ANSWER = 2;

  private final Puzzle puzzle;
  private final ReadingOptions options;
  private Notation notation;
  private List<LearnedPattern> learned = List.of();
  private @Nullable PatternLearner guess;
  private List<Line> lines = List.of();
  private List<WrittenMove> titles = List.of();

  private EventScanner(Puzzle puzzle, ReadingOptions options) {
    this.puzzle = puzzle;
    this.options = options;
    MovePattern pattern = options.pattern();
    notation =
        pattern == null
            ? MoveParser.notation(puzzle.pegs())
            : new GivenPattern(pattern, options.pegNames());
  }

  /** Scans a visible text, whose first line has a given number. */
  public static Scan scan(String text, long firstLine, Puzzle puzzle, ReadingOptions options) {
    return new EventScanner(puzzle, options).scan(text, firstLine);
  }

  private Scan scan(String text, long firstLine) {
    prefer(options.learned());
    LineParser parser = new LineParser(text, firstLine, new Lexer(options.pegNames()), notation);
    boolean isPatternGiven = options.pattern() != null;
    if (isPatternGiven) {
      lines = Pictures.find(parser.lines(0, text.length()), puzzle);
    } else {
      findMoves(parser);
    }
    List<Event> events =
        Decoration.events(lines, puzzle.pegs(), isPatternGiven, parser.breaksOff());
    return new Scan(lines, events, notation, learned, guess, titles);
  }

  private void findMoves(LineParser parser) {
    lines = ListParser.parse(parser, puzzle);
    boolean hasList = lines.stream().anyMatch(line -> !line.isUnknown() && !line.isMoves());
    Table table = new Table();
    lines = Pictures.find(table.read(lines, parser.breaksOff()), puzzle);
    notation = table.or(notation);
    int knownMoves = moveLines();
    splitLines(hasList ? Integer.MAX_VALUE : knownMoves);
    if (lines.size() <= MAX_SHORT_ANSWER) {
      readPlaceWords();
    }
    if (!hasList && learned.isEmpty()) {
      learn();
    }
    lines = BareLines.withoutPicturesAndCounts(lines, puzzle.pegs());
    if (hasList || knownMoves > 1 || !readPositions()) {
      FirstMove first = FirstMove.find(lines, notation);
      lines = first.lines();
      titles = first.titles();
    }
  }

  private int moveLines() {
    return (int) lines.stream().filter(Line::isMoves).count();
  }

  /** Gives each move a line of its own, where it follows a label or shares its line with many. */
  private void splitLines(int knownMoves) {
    List<Line> split = new ArrayList<>(lines.size());
    for (Line line : lines) {
      List<Tokens> parts = line.isUnknown() ? parts(line.words(), knownMoves) : List.of();
      if (parts.isEmpty()) {
        split.add(line);
      }
      for (Tokens part : parts) {
        if (!part.isEmpty()) {
          split.add(Line.of(line.number(), part, notation));
        }
      }
    }
    lines = split;
  }

  /**
   * None if the line stays whole. A few moves within a sentence, as in "Disk 1 goes A to C, C to B,
   * B to A", only explain the many that stand elsewhere.
   */
  private List<Tokens> parts(Tokens words, int movesElsewhere) {
    for (int at = 3; at < Math.min(MAX_LABEL + 2, words.size()); at++) {
      if (words.get(at - 2).isAny(Kind.ANSWER, Kind.MOVES) && words.get(at - 1).is(Kind.COLON)) {
        Tokens rest = words.from(at);
        if (!rest.isBare() && !notation.moves(rest).isEmpty()) {
          return List.of(words.subList(0, at), rest);
        }
      }
    }
    RepeatedEntries cut = RepeatedEntries.of(words, puzzle.pegs());
    if (cut == null) {
      return List.of();
    }
    boolean standsAlone =
        cut.prefix().isBare() && cut.suffix().isBare() && !cut.entries().get(0).isBare();
    return standsAlone || cut.prefix().has(Kind.ANSWER) || 2 * cut.entries().size() > movesElsewhere
        ? ImmutableList.<Tokens>builder()
            .add(cut.prefix())
            .addAll(cut.entries())
            .add(cut.suffix())
            .build()
        : List.of();
  }

  /** In prose, "left to right" mostly describes the method. It is a move if every line is one. */
  private void readPlaceWords() {
    if (lines.stream()
        .allMatch(line -> line.isUnknown() && line.words().count(Token::couldVary) >= 2)) {
      Lexer lexer = new Lexer(PlaceWords.all());
      List<Line> read =
          lines.stream()
              .map(line -> Line.of(line.number(), lexer.tokens(line.words().text()), notation))
              .toList();
      if (read.stream().allMatch(line -> line.isMoves() && !line.words().isBare())) {
        lines = read;
      }
    }
  }

  private void learn() {
    List<PatternLearner> found = Printout.wordings(lines, puzzle);
    if (!found.isEmpty()) {
      guess = found.get(0);
      prefer(found.stream().map(learner -> learner.patterns().get(0)).toList());
      LOG.trace(
          "{} lines repeat, so this is a printout of {}", guess.size(), learned.get(0).text());
      lines =
          lines.stream()
              .map(line -> line.isPicture() ? line : Line.of(line.number(), line.words(), notation))
              .toList();
    }
  }

  /** From now on, these wordings are tried first. */
  private void prefer(List<LearnedPattern> wordings) {
    learned = wordings;
    for (LearnedPattern wording : Lists.reverse(wordings)) {
      notation = wording.or(notation);
    }
  }

  /** Pictures are the answer if there is no move, or only one such as a title holds. */
  private boolean readPositions() {
    int moveLines = moveLines();
    PositionSequence sequence = PositionSequence.of(lines, puzzle, options.firstPeg().orElse(1));
    if (sequence == null || moveLines > 1) {
      return false;
    }
    List<Line> read =
        lines.stream().map(line -> line.isPicture() ? sequence.read(line) : line.with()).toList();
    long moves =
        read.stream()
            .flatMap(line -> line.events().stream())
            .filter(WrittenMove.class::isInstance)
            .count();
    if (moves <= 2L * moveLines
        && !lines.stream()
            .allMatch(line -> line.isPicture() || NonMoveLine.isBlank(line.words()))) {
      return false;
    }
    LOG.trace("there are pictures and no moves, so they are read as positions");
    lines = read;
    notation = sequence;
    return true;
  }
}
