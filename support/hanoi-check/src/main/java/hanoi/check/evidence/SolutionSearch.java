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
 * Looks for a solution among a sequence of moves. A solution may start and end only at a
 * <em>break</em>, which is a line of other text or a change in the shape of the lines. It may
 * number the disks in any consistent way.
 *
 * <p>A new replay starts at each break. All the replays that are still legal advance together, so
 * each move is seen once. They stay few, because a replay that has come back to the start is
 * dropped at the next break.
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

  /**
   * A line of totals such as "3 7" has the shape of the move "1 3". It is a break all the same,
   * since 7 is no peg.
   */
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
   * Whether some replay is still legal after more than this many moves. The oldest replay is the
   * longest.
   */
  public boolean hasRunLongerThan(int moves) {
    return !runs.isEmpty() && runs.get(0).moves > moves;
  }
}
