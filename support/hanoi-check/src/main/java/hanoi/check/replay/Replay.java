package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.MoveBlock;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.check.attempt.Attempt;
import hanoi.check.event.WrittenMove;
import hanoi.io.puzzle.PegNames;
import org.jspecify.annotations.Nullable;

/**
 * Plays legal moves under the rules, watches for the first wasted one, and records what is asked.
 */
public final class Replay {
  /** The disk of a move that does not name it. */
  public static final int UNNAMED = WrittenMove.ABSENT;

  /**
   * What a picture needs to have recorded.
   *
   * @param moves how many of the first moves
   * @param stop after how many moves to record the position
   */
  public record Recording(int moves, long stop) {
    public static final Recording NOTHING = new Recording(0, 0);
  }

  private final Puzzle puzzle;
  private final Recording recording;
  private final long recordedUntil;
  private final Referee referee;
  private final WasteFinder waste;
  private final MoveBlock.Builder recorded = MoveBlock.builder();
  private Position atStop;

  public Replay(Distances distances, Recording recording) {
    puzzle = distances.puzzle();
    this.recording = recording;
    recordedUntil = Math.max(recording.moves, recording.stop);
    referee = Referee.of(puzzle);
    waste = new WasteFinder(distances);
    atStop = puzzle.start();
  }

  public boolean allows(int disk, int from, int to) {
    return referee.allows(from, to) && (disk == UNNAMED || disk == referee.top(from));
  }

  /** Makes a move if it is legal, and says whether it was. */
  public boolean tryMove(int disk, int from, int to, long line) {
    if (!allows(disk, from, to)) {
      return false;
    }
    referee.move(from, to);
    waste.add(from, to, line, referee);
    if (referee.moves() <= recordedUntil) {
      record(from, to);
    }
    return true;
  }

  private void record(int from, int to) {
    if (referee.moves() <= recording.moves) {
      recorded.move(referee.top(to), from, to);
    }
    if (referee.moves() == recording.stop) {
      atStop = referee.position();
    }
  }

  /** Explains a move that {@link #tryMove} did not make. */
  public Fault faultOf(Move move, WrittenMove written, PegNames names) {
    return Fault.illegal(move, written, referee, names, puzzle);
  }

  public long legalMoves() {
    return referee.moves();
  }

  /** After the legal moves. */
  public Position position() {
    return referee.position();
  }

  public boolean isSolved() {
    return Attempt.isOnGoal(referee, puzzle);
  }

  /** Ends the replay. This may take a search. */
  public @Nullable Waste waste() {
    return waste.finish(referee);
  }

  public MoveBlock recordedMoves() {
    return recorded.build();
  }

  /** The position at the stop, if there are that many legal moves. */
  public Position recordedPosition() {
    return atStop;
  }
}
