package hanoi.check.evidence;

import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.notation.LineRange;
import hanoi.check.notation.WrittenMove;
import hanoi.check.replay.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks among moves for a solution: a run of them that starts and ends at a <em>break</em>. That is
 * a line between two moves, or a change in the shape of their lines. The disks may be numbered in
 * any way that gives each its own number.
 *
 * <p>All runs that are still legal advance together, so each move is seen once. They are few: two
 * cannot reach the same position unless the earlier has come back to the start, and then it is
 * dropped.
 */
public final class SolutionSearch {
  private static final class Run {
    final Board board;
    final long firstLine;
    final DiskLabels labels = new DiskLabels();
    final Position start;
    int moves;
    int displaced; // how many disks are not where they started

    Run(Puzzle puzzle, long firstLine) {
      board = new Board(puzzle);
      start = puzzle.start();
      this.firstLine = firstLine;
    }

    boolean tryAll(List<Move> next) {
      for (Move written : next) {
        Move move = board.withPegs(written);
        int from = move.from();
        int disk = board.top(from);
        if (!board.tryPegsOf(move)
            || (move.disk() != WrittenMove.ABSENT && !labels.add(disk, move.disk()))) {
          return false;
        }
        int home = start.pegOf(disk);
        displaced += (move.to() == home ? 0 : 1) - (from == home ? 0 : 1);
        moves++;
      }
      return true;
    }
  }

  private final Puzzle puzzle;
  private final List<Run> runs = new ArrayList<>();
  private boolean isAtBreak;
  private long lastLine;
  private @Nullable LineRange solution;

  public SolutionSearch(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /** Searches the moves of some lines. */
  public static SolutionSearch among(List<Mention> mentions, Puzzle puzzle) {
    SolutionSearch search = new SolutionSearch(puzzle);
    for (int i = 0; i < mentions.size(); i++) {
      Mention mention = mentions.get(i);
      if (i == 0 || search.isBreakBetween(mentions.get(i - 1), mention)) {
        search.takeBreak();
      }
      search.take(mention.moves(), mention.line().number(), mention.lastLine());
    }
    search.takeBreak();
    return search;
  }

  /** A total such as "3 7" has the shape of "1 3", but shows itself by naming no peg. */
  private boolean isBreakBetween(Mention before, Mention after) {
    return after.role() == Mention.Role.OPENING
        || after.line().number() > before.lastLine() + 1
        || !after.line().text().shape().equals(before.line().text().shape())
        || isBetweenPegs(before.moves().get(0)) != isBetweenPegs(after.moves().get(0));
  }

  private boolean isBetweenPegs(Move move) {
    return (move.from() >= 1 || move.from() == Board.PEG_OF_DISK)
        && move.to() >= 1
        && Math.max(move.from(), move.to()) <= puzzle.pegs();
  }

  /** Takes the next moves, which stand on some lines. */
  public void take(List<Move> moves, long firstLine, long lastLine) {
    if (isAtBreak && solution == null) {
      runs.removeIf(run -> run.displaced == 0);
      runs.add(new Run(puzzle, firstLine));
    }
    isAtBreak = false;
    this.lastLine = lastLine;
    runs.removeIf(run -> !run.tryAll(moves));
  }

  /** Takes a place at which a run may end, and another start. */
  public void takeBreak() {
    for (Run run : runs) {
      if (!isAtBreak && run.board.isSolved() && run.labels.areNumbering(puzzle.disks())) {
        solution = new LineRange(run.firstLine, lastLine);
        runs.clear();
        break;
      }
    }
    isAtBreak = true;
  }

  /** The first solution so far. */
  public @Nullable LineRange solution() {
    return solution;
  }

  /**
   * Whether a run of more than the given number of moves is still legal. The first is the longest.
   */
  public boolean hasRunLongerThan(int moves) {
    return !runs.isEmpty() && runs.get(0).moves > moves;
  }
}
