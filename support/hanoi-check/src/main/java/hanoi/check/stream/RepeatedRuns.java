package hanoi.check.stream;

import com.google.common.collect.EvictingQueue;
import hanoi.api.Position;
import hanoi.check.replay.Replay;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Skips repeated text in a long answer. Between two moves of larger disks, the small disks make the
 * same few runs of moves again and again. If the text of an earlier run comes again, and the small
 * disks stand as they did then, it is legal again. Comparing that text costs about a twentieth of
 * parsing it.
 */
final class RepeatedRuns {
  private static final int MAX_RUNS = 8;
  private static final int MAX_LENGTH = 1 << 20;

  /**
   * Skipping a run takes time for each disk. So a run needs a move for each disk, and at least this
   * many.
   */
  private static final int MIN_MOVES = 256;

  /** A run's text, from the end of a larger disk's move to the end of the run's last. */
  private record Run(
      CharBuffer text, int lineEnds, int lastLine, long moves, Position before, Position after) {}

  private final AnswerSource source;
  private final Replay replay;
  private final int smallDisks; // how many disks count as small; a run then has thousands of moves
  private final Queue<Run> runs = EvictingQueue.create(MAX_RUNS);

  // What has come since a larger disk moved.
  private final StringBuilder text = new StringBuilder();
  private int lengthOfMoves;
  private long moves;
  private @Nullable Position before; // null if it is not to be kept

  RepeatedRuns(AnswerSource source, Replay replay) {
    this.source = source;
    this.replay = replay;
    smallDisks = replay.puzzle().rules().isStandard() ? 12 : 8;
  }

  /** Takes a piece of the text that has just been read, and passes over a run that follows it. */
  void take(String piece, int movesInPiece) throws IOException {
    if (movesInPiece > 1 || text.length() > MAX_LENGTH) {
      forget();
    }
    if (movesInPiece == 0 || replay.lastDisk() <= smallDisks) {
      text.append(piece);
      moves += movesInPiece;
      lengthOfMoves = movesInPiece > 0 ? text.length() : lengthOfMoves;
      return;
    }
    boolean wasLong = moves >= Math.max(MIN_MOVES, replay.puzzle().disks());
    Position now = wasLong ? replay.position() : null;
    if (now != null && before != null) {
      String run = text.substring(0, lengthOfMoves);
      int lastLine = VisibleText.lineEnds(run, 0, run.stripTrailing().length());
      runs.add(
          new Run(
              CharBuffer.wrap(run.toCharArray()),
              VisibleText.lineEnds(run, 0, run.length()),
              lastLine,
              moves,
              before,
              now));
    }
    forget();
    moves = 0;
    if (now != null && !skipRun(now)) {
      before = now;
    }
  }

  private void forget() {
    text.setLength(0);
    before = null;
  }

  private boolean skipRun(Position now) throws IOException {
    for (Run run : runs) {
      if (source.startsWith(run.text)
          && withSmallDisksOf(run.before, now).equals(now)
          && replay.tryJump(
              withSmallDisksOf(run.after, now), run.moves, source.line() + run.lastLine)) {
        source.skip(run.text.length(), run.lineEnds);
        moves = run.moves;
        return true;
      }
    }
    return false;
  }

  private Position withSmallDisksOf(Position small, Position large) {
    Position.Builder both = Position.builder(large.disks(), large.pegs());
    for (int disk = large.disks(); disk > 0; disk--) {
      both.put(disk, (disk <= smallDisks ? small : large).pegOf(disk));
    }
    return both.build();
  }
}
