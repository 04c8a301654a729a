package hanoi.check.answer;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.math.IntMath;
import hanoi.api.Puzzle;
import hanoi.check.attempt.Attempt;
import hanoi.check.event.Line;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.LearnedPattern;
import hanoi.check.printout.PatternLearner;
import hanoi.check.scan.NonMoveLine;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Looks for signs that an attempt fails only because lines that are no moves were taken for some. A
 * trace such as "hanoi(2, A, B)" has the form of a move, and so has the row "3 2" of a picture.
 */
final class LookAlikes {
  /** One odd line may be a mistake. So many were printed on purpose. */
  private static final int MIN_RECURRING = 2;

  /** Fewer moves show no usual shape. */
  private static final int MIN_USUAL = 3;

  /** A wrong answer seldom has nonsense in more than one entry in so many. */
  private static final int ENTRIES_PER_MISFIT = 4;

  /** A lone letter or digit, and then only marks that end no prompt. */
  private static final Pattern ENDS_IN_PEG = Pattern.compile("\\b\\w[^\\w:?]{1,9}$");

  private final List<Line> lines;
  private final Attempt attempt;
  private final Puzzle puzzle;
  private final ReadingOptions options;

  LookAlikes(List<Line> lines, Attempt attempt, Puzzle puzzle, ReadingOptions options) {
    this.lines = lines;
    this.attempt = attempt;
    this.puzzle = puzzle;
    this.options = options;
  }

  /**
   * Whether the moves are a legal game with a taller tower. Then they are all moves, although every
   * other one of them solves a lower tower.
   */
  boolean areRuledOut() {
    List<WrittenMove> moves = attempt.moves();
    int disks = IntMath.log2(moves.size() + 1, RoundingMode.CEILING);
    return disks > puzzle.disks()
        && Attempt.of(moves, Puzzle.tower(disks), options).legalMoves() == moves.size();
  }

  /**
   * A wording whose lines alone solve the puzzle, while other moves were read among them. The disks
   * are ignored, since a third number need not be one.
   */
  Optional<LearnedPattern> solvingPattern() {
    if (attempt.moves().stream().allMatch(WrittenMove::statesOrder)) {
      return Optional.empty(); // as in most models' replies, which are too long to search in vain
    }
    for (PatternLearner group : PatternLearner.of(lines, puzzle)) {
      for (LearnedPattern pattern : group.patterns()) {
        List<WrittenMove> moves =
            group.moves(pattern).stream().map(move -> move.withDisk("")).toList();
        if (solves(moves) && othersAmong(moves) >= MIN_RECURRING) {
          return Optional.of(pattern);
        }
      }
    }
    return Optional.empty();
  }

  private boolean solves(List<WrittenMove> moves) {
    return !moves.isEmpty() && Attempt.of(moves, puzzle, options).isSolved();
  }

  private long othersAmong(List<WrittenMove> moves) {
    Set<String> own = moves.stream().map(LookAlikes::lineAndPegs).collect(toSet());
    Range<Long> span = Range.closed(moves.get(0).line(), moves.get(moves.size() - 1).line());
    return lines.stream()
        .flatMap(line -> line.moves().stream())
        .filter(move -> span.contains(move.line()) && !own.contains(lineAndPegs(move)))
        .count();
  }

  private static String lineAndPegs(WrittenMove move) {
    return move.line() + " " + move.from() + " " + move.to();
  }

  /** The line at which the attempt fails or stops, if that line may be no move. */
  Optional<Line> doubtfulLine() {
    List<WrittenMove> moves = attempt.moves();
    WrittenMove last = moves.get((int) Math.min(attempt.legalMoves(), moves.size() - 1));
    if (last.isIn("csv") || last.isIn("positions")) {
      return Optional.empty(); // a header, or each disk being there once, leaves no doubt
    }
    return lines.stream()
        .filter(line -> line.number() == last.line() && line.moves().contains(last))
        .findFirst()
        .filter(
            line ->
                endsRowOfPegs(line)
                    || hasMisfitTwins(line)
                    || isOnlyBareLineOfItsShape(line)
                    || alternatesWithSolution());
  }

  /** Whether the first move was cut from a heading that lists the pegs, as in "Pegs: A B C". */
  private boolean endsRowOfPegs(Line line) {
    Tokens move = line.words();
    String before = move.source().substring(0, move.get(0).start());
    return attempt.legalMoves() == 0 && ENDS_IN_PEG.matcher(before).find();
  }

  /**
   * Whether a quarter of the lines with the same words are no moves, as "3 2 1 |" beside "3 | 2".
   */
  private boolean hasMisfitTwins(Line line) {
    if (line.firstMove().statesOrder()) {
      return false;
    }
    String wording = line.words().wording();
    long entries = 0;
    long misfits = 0;
    for (Line twin : lines) {
      if (twin.words().count(Token::couldVary) > 0 && twin.words().wording().equals(wording)) {
        entries += Math.max(1, twin.moves().size());
        misfits += misfits(twin);
      }
    }
    return misfits >= MIN_RECURRING && ENTRIES_PER_MISFIT * misfits >= entries;
  }

  private long misfits(Line line) {
    if (line.isUnknown()) {
      return NonMoveLine.of(line.words()) == NonMoveLine.PROSE ? 0 : 1;
    }
    return line.moves().stream()
        .filter(move -> !move.statesOrder() && move.isNonsense(puzzle.pegs()))
        .count();
  }

  /** As the pegs' numbers "1 2 3" are above moves such as "1 3". */
  private boolean isOnlyBareLineOfItsShape(Line line) {
    String shape = line.words().shape();
    return line.words().isBare()
        && attempt.moves().size() - line.moves().size() >= MIN_USUAL
        && lines.stream()
                .filter(other -> other.isMoves() && other.words().shape().equals(shape))
                .count()
            == 1;
  }

  /**
   * Whether every other line of moves makes a solution, and the lines between are worded otherwise.
   */
  private boolean alternatesWithSolution() {
    List<List<Line>> pairs = Lists.partition(lines.stream().filter(Line::isMoves).toList(), 2);
    List<WrittenMove> firsts = new ArrayList<>();
    List<WrittenMove> seconds = new ArrayList<>();
    for (List<Line> pair : pairs) {
      firsts.add(pair.get(0).firstMove());
      if (pair.size() == 2) {
        seconds.add(pair.get(1).firstMove());
      }
    }
    return (solves(firsts) || solves(seconds))
        && pairs.stream().filter(LookAlikes::differInShape).count() >= MIN_RECURRING;
  }

  private static boolean differInShape(List<Line> some) {
    return some.stream().map(line -> line.words().shape()).distinct().count() > 1;
  }
}
