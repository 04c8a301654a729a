package hanoi.check.forms;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.Notation;
import hanoi.check.notation.Passage;
import hanoi.check.notation.PegNaming;
import hanoi.check.replay.Board;
import hanoi.check.text.Last;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Divides lines of moves into <em>runs</em>, each of which is one try at the puzzle. A run goes on
 * over other text, unless that text follows a solution, or the game starts again after it. A line
 * of "..." is a gap, and the moves after it are not replayed.
 */
final class Runs {
  /** This many moves are tried to see whether they go on or start again. */
  private static final int LOOK_AHEAD = 200;

  /** Fewer legal moves from the start may be chance. */
  private static final int MIN_RESTART = 3;

  private final AnswerText text;
  private final List<Entry> all;
  private final Replayer replayer;
  private final Multiset<String> wordings = HashMultiset.create(); // counted when first needed
  private final List<Passage> found = new ArrayList<>();

  // The run that is being read: the index of its first entry, and that of the entry after its gap.
  private int start;
  private int stop;
  private @Nullable Line gap;
  private PegNaming naming;
  private Board board;
  private int played; // the index of the first move that is not on the board

  private Runs(AnswerText text, List<Entry> all, Replayer replayer) {
    this.text = text;
    this.all = all;
    this.replayer = replayer;
    naming = replayer.naming(ahead(0));
    board = new Board(replayer.puzzle());
  }

  /**
   * The replayed runs among some entries. No run goes on over lines that another form has taken.
   */
  static List<Candidate> of(
      AnswerText text,
      BitSet taken,
      List<Entry> entries,
      Candidate.Origin origin,
      Notation notation,
      Replayer replayer) {
    if (entries.isEmpty()) {
      return List.of();
    }
    Replayer named = replayer.usingNamesOf(entries);
    Runs runs = new Runs(text, entries, named);
    int nextTaken = taken.nextSetBit(entries.get(0).line().index());
    for (int at = 1; at < entries.size(); at++) {
      int index = entries.get(at).line().index();
      if (nextTaken >= 0 && nextTaken < index) {
        runs.close(at, nextTaken);
        nextTaken = taken.nextSetBit(index);
      } else {
        runs.crossTextBefore(at);
      }
    }
    runs.close(entries.size(), nextTaken >= 0 ? nextTaken : text.lines.size());
    return runs.found.stream().map(run -> named.replay(run, origin, notation)).toList();
  }

  /**
   * Looks at the text before an entry, and decides whether the run ends there, has a gap, or goes
   * on.
   */
  private void crossTextBefore(int at) {
    Line before = all.get(at - 1).line();
    Line next = all.get(at).line();
    List<Line> between =
        next.index() - before.index() < 2
            ? List.of()
            : text.between(before.index(), next.index()).stream().filter(this::divides).toList();
    if (between.isEmpty()
        && !(next.index() > before.index() && next.text().saysAnswer() && divides(next))) {
      return;
    }
    boolean isLegal = playTo(at);
    int onward = isLegal ? legalMoves(board.copy(), ahead(at)) : 0;
    if ((isLegal && board.isSolved()) || startsAgain(at, onward)) {
      close(at, next.index());
    } else if (gap == null) {
      gap = between.stream().filter(line -> line.text().isGap()).findFirst().orElse(null);
      stop = at;
    }
  }

  /**
   * Whether a line could separate two runs. A heading could. A line such as "count: 4" that is
   * printed with every move could not.
   */
  private boolean divides(Line line) {
    LineText said = line.text();
    boolean isHeading =
        said.endsInColon()
            && said.tokens.count(token -> token.text().length() > 3 && !token.couldBePeg()) > 0;
    return !said.isDivider()
        && (said.tokens.hasWord() || said.isGap())
        && (isHeading || linesWordedLike(said) < Math.max(2, all.size() / 2));
  }

  private int linesWordedLike(LineText said) {
    if (wordings.isEmpty()) {
      text.lines.forEach(line -> wordings.add(line.text().wording()));
    }
    return wordings.count(said.wording());
  }

  private List<Entry> ahead(int at) {
    return all.subList(at, Math.min(all.size(), at + LOOK_AHEAD));
  }

  /**
   * Plays the open run up to an index or to its gap, and says whether all those moves are legal.
   */
  private boolean playTo(int at) {
    int end = gap == null ? at : stop;
    played += legalMoves(board, all.subList(played, end));
    return played == end;
  }

  private int legalMoves(Board on, List<Entry> entries) {
    int legal = 0;
    while (legal < entries.size() && on.tryMove(naming.resolve(entries.get(legal).move()))) {
      legal++;
    }
    return legal;
  }

  /** Whether the next moves get further from the start than from where the disks stand. */
  private boolean startsAgain(int at, int legalOnward) {
    Candidate afresh = replayer.replay(ahead(at));
    return afresh.legalMoves() > legalOnward
        && (afresh.legalMoves() >= MIN_RESTART || afresh.solves());
  }

  /**
   * Ends the run before an entry, and starts another there.
   *
   * @param nextLine the index of the line at which the next passage starts
   */
  private void close(int at, int nextLine) {
    List<Entry> entries = all.subList(start, gap == null ? at : stop);
    Passage run =
        new Passage(
            entries.get(0).line(),
            entries,
            Passage.End.GAP,
            gap,
            all.subList(start + entries.size(), at));
    boolean mayEndInCount = at == all.size() && Last.of(text.lines).text().isLoneNumber();
    found.add(
        gap != null
            ? run
            : Endings.after(
                Passage.of(entries),
                text,
                nextLine,
                mayEndInCount && playTo(at) && board.isSolved()));
    start = at;
    played = at;
    gap = null;
    naming = replayer.naming(ahead(at));
    board = new Board(replayer.puzzle());
  }
}
