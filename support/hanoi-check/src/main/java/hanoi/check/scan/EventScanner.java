package hanoi.check.scan;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Notation;
import hanoi.check.event.ParsedLine;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.BareLines;
import hanoi.check.printout.GivenPattern;
import hanoi.check.printout.LearnedPattern;
import hanoi.check.printout.PatternLearner;
import hanoi.check.printout.Pictures;
import hanoi.check.printout.PositionSequence;
import hanoi.check.printout.Printout;
import hanoi.check.printout.RepeatedEntries;
import hanoi.check.reply.KnownNotation;
import hanoi.check.reply.ListParser;
import hanoi.check.reply.ShortAnswer;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Tokens;
import hanoi.io.format.MovePattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the events of a text. Each step reads only what the steps before it left unknown. */
public final class EventScanner {
  private static final Logger LOG = LoggerFactory.getLogger(EventScanner.class);

  /** "No. Final answer:" is a label, but a longer way to the word "answer" is a sentence. */
  private static final int MAX_LABEL = 8;

  private final Puzzle puzzle;
  private final ReadingOptions options;
  private final KnownNotation known;
  // Until a printout is ruled out, "source, target" may be a move as well as a table's header.
  private final Set<Line> headers = Sets.newIdentityHashSet();
  private List<LearnedPattern> learned;
  private @Nullable PatternLearner guess;
  private Notation notation = this::moves;
  private List<ParsedLine> lines = List.of();

  private EventScanner(Puzzle puzzle, ReadingOptions options) {
    this.puzzle = puzzle;
    this.options = options;
    known = new KnownNotation(puzzle.pegs());
    learned = options.learned();
  }

  public static Scan scan(List<Line> text, Puzzle puzzle, ReadingOptions options) {
    MovePattern pattern = options.pattern();
    if (pattern == null) {
      return new EventScanner(puzzle, options).unaided(text);
    }
    Notation given = new GivenPattern(pattern, options.pegNames());
    List<ParsedLine> lines =
        Pictures.find(
            text.stream().map(line -> new ParsedLine(line, given.moves(line))).toList(), puzzle);
    return new Scan(
        lines, Decoration.events(lines, puzzle.pegs(), true), given, List.of(), null, List.of());
  }

  private Scan unaided(List<Line> text) {
    lines = ListParser.parse(text, puzzle);
    boolean hasList = !lines.stream().allMatch(ParsedLine::isUnknown);
    replaceUnknown(this::parseKnown);
    lines = Pictures.find(lines, puzzle);
    int knownMoves = moveLines();
    replaceUnknown(line -> splitRepeated(line, knownMoves));
    if (!hasList && learned.isEmpty()) {
      learn();
    }
    if (!headers.isEmpty()) {
      replaceUnknown(
          line -> headers.contains(line) ? List.of() : List.of(ParsedLine.unknown(line)));
    }
    lines = BareLines.withoutPicturesAndCounts(lines, puzzle.pegs());
    if (!hasList && knownMoves <= 1) {
      readPositions();
    }
    FirstMove first = FirstMove.find(lines, notation);
    lines = first.lines();
    if (lines.stream().allMatch(line -> line.isUnknown() || line.isPicture())) {
      List<Line> unknown =
          lines.stream().filter(ParsedLine::isUnknown).map(ParsedLine::line).toList();
      return new Scan(
          lines,
          List.copyOf(ShortAnswer.moves(unknown, puzzle.pegs())),
          notation,
          List.of(),
          null,
          List.of());
    }
    return new Scan(
        lines,
        Decoration.events(lines, puzzle.pegs(), false),
        notation,
        learned,
        guess,
        first.titles());
  }

  private void replaceUnknown(Function<Line, List<ParsedLine>> reader) {
    List<ParsedLine> replaced = new ArrayList<>(lines.size());
    for (ParsedLine line : lines) {
      if (line.isUnknown() && !line.line().words().isEmpty()) {
        replaced.addAll(reader.apply(line.line()));
      } else {
        replaced.add(line);
      }
    }
    lines = replaced;
  }

  private int moveLines() {
    return (int) lines.stream().filter(ParsedLine::isMoves).count();
  }

  private List<WrittenMove> moves(Line line) {
    List<WrittenMove> moves = learnedMoves(line);
    return moves.isEmpty() ? known.moves(line) : moves;
  }

  private List<WrittenMove> learnedMoves(Line line) {
    for (LearnedPattern pattern : learned) {
      WrittenMove move = pattern.match(Pictures.withoutTrailing(line, puzzle));
      if (move != null) {
        return List.of(move);
      }
    }
    return List.of();
  }

  private List<ParsedLine> parseKnown(Line line) {
    List<WrittenMove> moves = learnedMoves(line);
    List<? extends Event> events = moves.isEmpty() ? known.events(line) : moves;
    if (events != null) {
      if (events.isEmpty()) {
        headers.add(line);
      }
      return List.of(new ParsedLine(line, events));
    }
    Tokens words = line.words();
    for (int at = 1; at < Math.min(MAX_LABEL, words.size() - 2); at++) {
      if (words.get(at).isAny(Kind.ANSWER, Kind.MOVES) && words.get(at + 1).is(Kind.COLON)) {
        Line rest = line.slice(at + 2, words.size());
        moves = known.moves(rest);
        if (!moves.isEmpty() && !rest.isBare()) {
          return List.of(ParsedLine.unknown(line.slice(0, at + 2)), new ParsedLine(rest, moves));
        }
      }
    }
    return List.of(ParsedLine.unknown(line));
  }

  /**
   * A few moves within a sentence, as in "Disk 1 goes A to C, C to B, B to A", only explain the
   * many that stand elsewhere.
   */
  private List<ParsedLine> splitRepeated(Line line, int movesElsewhere) {
    RepeatedEntries split = RepeatedEntries.of(line, puzzle.pegs());
    if (split == null) {
      return List.of(ParsedLine.unknown(line));
    }
    boolean standsAlone =
        split.prefix().isBare() && split.suffix().isBare() && !split.entries().get(0).isBare();
    if (!standsAlone
        && split.prefix().count(Kind.ANSWER) == 0
        && 2 * split.entries().size() <= movesElsewhere) {
      return List.of(ParsedLine.unknown(line));
    }
    return Streams.concat(
            Stream.of(split.prefix()), split.entries().stream(), Stream.of(split.suffix()))
        .map(part -> new ParsedLine(part, moves(part)))
        .toList();
  }

  private void learn() {
    List<PatternLearner> found = Printout.wordings(lines, puzzle);
    if (!found.isEmpty()) {
      guess = found.get(0);
      learned = found.stream().map(learner -> learner.patterns().get(0)).toList();
      LOG.trace(
          "{} lines repeat, so this is a printout of {}", guess.size(), learned.get(0).text());
      lines =
          lines.stream()
              .map(
                  line ->
                      line.isPicture() || learnedMoves(line.line()).isEmpty()
                          ? line
                          : new ParsedLine(line.line(), learnedMoves(line.line())))
              .toList();
    }
  }

  /** Pictures are the answer if there is no move, or only one such as a title holds. */
  private void readPositions() {
    int moveLines = moveLines();
    List<Event.Picture> pictures =
        lines.stream()
            .filter(ParsedLine::isPicture)
            .flatMap(line -> line.events().stream())
            .map(Event.Picture.class::cast)
            .filter(picture -> !picture.stacks().isEmpty())
            .toList();
    if (pictures.isEmpty() || moveLines > 1) {
      return;
    }
    PositionSequence sequence =
        new PositionSequence(puzzle, options.firstPeg().orElse(1), pictures);
    List<ParsedLine> read =
        lines.stream()
            .map(line -> line.isPicture() ? sequence.read(line) : ParsedLine.unknown(line.line()))
            .toList();
    long moves =
        read.stream()
            .flatMap(line -> line.events().stream())
            .filter(WrittenMove.class::isInstance)
            .count();
    boolean isAllPictures =
        lines.stream().allMatch(line -> line.isPicture() || NonMoveLine.isBlank(line.line()));
    if (moves > 2L * moveLines || isAllPictures) {
      LOG.trace(
          "there are {} pictures and no moves, so they are read as positions", pictures.size());
      lines = read;
      notation = sequence;
    }
  }
}
