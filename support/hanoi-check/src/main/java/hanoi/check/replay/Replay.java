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
  static final int UNNAMED = WrittenMove.ABSENT;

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
  private final WasteFinder waste;
  private final MoveBlock.Builder recorded = MoveBlock.builder();
  private Referee referee;
  private long legalMoves;
  private int lastDisk;
  private Position atStop;

  public Replay(Distances distances, Recording recording) {
    puzzle = distances.puzzle();
    this.recording = recording;
    referee = Referee.of(puzzle);
    waste = new WasteFinder(distances);
    atStop = puzzle.start();
  }

  boolean allows(Move move) {
    return referee.allows(move.from(), move.to())
        && (move.disk() == UNNAMED || move.disk() == referee.top(move.from()));
  }

  /** Makes a move if it is legal, and otherwise explains it by how it is written. */
  public @Nullable Fault play(Move move, WrittenMove written, PegNames names) {
    if (!allows(move)) {
      return Fault.illegal(move, written, referee, names, puzzle);
    }
    lastDisk = referee.top(move.from());
    referee.move(move.from(), move.to());
    waste.add(move, written.line(), referee);
    if (++legalMoves <= recording.moves) {
      recorded.move(lastDisk, move.from(), move.to());
    }
    if (legalMoves == recording.stop) {
      atStop = referee.position();
    }
    return null;
  }

  /**
   * Goes on from the position that so many legal moves reach. It declines if the moves must be seen
   * one by one, to be recorded or because one is wasted.
   */
  boolean tryJump(Position reached, long moves) {
    boolean isRecorded =
        legalMoves < recording.moves
            || (legalMoves < recording.stop && recording.stop <= legalMoves + moves);
    if (isRecorded || !waste.tryJump(reached, moves)) {
      return false;
    }
    referee = Referee.of(puzzle.startingFrom(reached));
    legalMoves += moves;
    return true;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public long legalMoves() {
    return legalMoves;
  }

  /** The disk of the latest move that was played. */
  public int lastDisk() {
    return lastDisk;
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
