package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.MoveSink;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.Ending;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.WrittenMove;
import hanoi.io.puzzle.PegNames;
import org.jspecify.annotations.Nullable;

/** Plays an answer's moves up to its first fault, and watches for the first wasted one. */
public final class Replay {
  private final Puzzle puzzle;
  private final @Nullable MoveSink sink;
  private final WasteFinder waste;
  private Board board;
  private long legalMoves;
  private long writtenMoves;
  private int lastDisk;
  private @Nullable String notation;
  private long firstLine;
  private long lastLine;
  private Ending ending = Ending.COMPLETE;
  private boolean isCutOff;
  private @Nullable String statedCount;
  private @Nullable Fault fault;

  /** The sink, if there is one, gets each legal move. */
  public Replay(Distances distances, @Nullable MoveSink sink) {
    this.sink = sink;
    puzzle = distances.puzzle();
    board = new Board(puzzle);
    waste = new WasteFinder(distances);
  }

  /** Plays a move that stands on a line. */
  public void play(WrittenMove written, PegNaming naming, long line) {
    if (writtenMoves == 0) {
      notation = written.notation();
      firstLine = line;
    }
    lastLine = line;
    play(board.withPegs(naming.resolve(written)), written, naming.pegNames());
  }

  /** After a fault, moves are only counted. An illegal one is explained by how it is written. */
  public void play(Move move, WrittenMove written, PegNames names) {
    writtenMoves++;
    if (fault != null) {
      return;
    }
    if (!board.tryMove(move)) {
      fault = Fault.illegal(move, written, lastLine, board.referee, names, puzzle);
      return;
    }
    legalMoves++;
    lastDisk = board.referee.top(move.to());
    waste.add(move, lastLine, board.referee);
    if (sink != null) {
      sink.move(lastDisk, move.from(), move.to());
    }
  }

  /**
   * Skips a number of moves that are known to be legal, given the position and the line at which
   * they end. Returns false if the moves must be played one by one, because a sink wants them or
   * one of them is wasted.
   */
  public boolean tryJump(Position reached, long moves, long line) {
    if (sink != null || !waste.tryJump(reached, moves)) {
      return false;
    }
    board = new Board(puzzle.startingFrom(reached));
    legalMoves += moves;
    writtenMoves += moves;
    lastLine = line;
    return true;
  }

  /** Says that the answer cannot be trusted, whatever its moves have shown. */
  public void fail(Fault refusal) {
    fault = refusal;
  }

  public void end(Ending how) {
    ending = how;
  }

  /** Says that the text is known to be cut off, whatever its moves show. */
  public void cutOff() {
    isCutOff = true;
  }

  /** Takes the digits of a count that the answer gives for its own moves. */
  public void setStatedCount(String digits) {
    statedCount = digits;
  }

  /** The count that the answer states, if it differs from the number of its moves; or else null. */
  public @Nullable String wrongCount() {
    return Long.toString(writtenMoves).equals(statedCount) ? null : statedCount;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public long legalMoves() {
    return legalMoves;
  }

  public long writtenMoves() {
    return writtenMoves;
  }

  /** The disk of the latest legal move. */
  public int lastDisk() {
    return lastDisk;
  }

  /** The notation of the first move, if it was read from a text. */
  public @Nullable String notation() {
    return notation;
  }

  /** The line of the first move, or 0. */
  public long firstLine() {
    return firstLine;
  }

  /** The line of the last move, or 0. */
  public long lastLine() {
    return lastLine;
  }

  /** The position after the legal moves. */
  public Position position() {
    return board.referee.position();
  }

  public boolean isSolved() {
    return fault == null && board.isSolved();
  }

  public @Nullable Fault fault() {
    return fault;
  }

  /**
   * How the answer ends. It is null if a fault came first, unless the text is known to be cut off.
   * A solution is complete even if "..." follows it.
   */
  public @Nullable Ending ending() {
    if (isCutOff || fault != null) {
      return isCutOff ? Ending.CUT_OFF : null;
    }
    if (ending == Ending.COMPLETE || (ending == Ending.ELIDED && isSolved())) {
      return legalMoves == 0 ? Ending.EMPTY : Ending.COMPLETE;
    }
    return ending;
  }

  /** The first wasted move, if one is known. Call it after the last move; it may take a search. */
  public @Nullable Waste waste() {
    return waste.finish(board.referee);
  }
}
