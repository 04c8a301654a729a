package hanoi.internal.plugins;

import static java.util.stream.Collectors.joining;

import hanoi.api.IllegalMoveException;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows a plug-in's moves to a referee, and passes the legal ones on to the caller's sink. */
final class RefereedSink implements MoveSink {
  /** A position of more disks is too long for a message. */
  private static final int MAX_DISKS_SHOWN = 64;

  private final Puzzle puzzle;
  private final Referee referee;
  private final MoveSink sink;
  private final Plugin plugin;

  /** Why the moves were stopped. It is kept because the plug-in may wrap or swallow it. */
  private @Nullable RuntimeException stop;

  /** The puzzle starts at the position from which the plug-in will play. */
  RefereedSink(Puzzle puzzle, MoveSink sink, Plugin plugin) {
    this.puzzle = puzzle;
    this.sink = sink;
    this.plugin = plugin;
    referee = Referee.of(puzzle);
  }

  @Override
  public void move(int disk, int from, int to) {
    check(disk, from, to);
    passOn(() -> sink.move(disk, from, to));
  }

  @Override
  public void moveAll(MoveBlock block) {
    for (int i = 0; i < block.size(); i++) {
      check(block.disk(i), block.from(i), block.to(i));
    }
    passOn(() -> sink.moveAll(block));
  }

  private void check(int disk, int from, int to) {
    try {
      referee.move(disk, from, to);
    } catch (IllegalMoveException e) {
      stop =
          plugin.blame(
              "its move %s (disk %s from peg %s to peg %s) is illegal in %s, because %s"
                  .formatted(referee.moves() + 1, disk, from, to, position(), why(e.reason())));
      stop.initCause(e); // its stack shows the plug-in's line that made the move
      throw stop;
    }
  }

  private void passOn(Runnable moves) {
    try {
      moves.run();
    } catch (RuntimeException e) {
      stop = e;
      throw e;
    }
  }

  /** Throws again what stopped the moves: an illegal move, or the caller's own exception. */
  void rethrowStop() {
    if (stop != null) {
      throw stop;
    }
  }

  /** Returns the number of moves, once they are over. They must have reached the goal. */
  long movesToGoal() {
    if (!puzzle.isSolvedBy(referee.position())) {
      throw plugin.blame("its moves do not end on the goal, but in " + position());
    }
    return referee.moves();
  }

  private String position() {
    Position position = referee.position();
    if (position.disks() <= MAX_DISKS_SHOWN) {
      return "the position " + position.toSlashes();
    }
    return IntStream.rangeClosed(1, position.pegs())
        .mapToObj(peg -> referee.top(peg) == 0 ? "none" : Integer.toString(referee.top(peg)))
        .collect(joining(", ", "a position whose pegs have the top disks ", ""));
  }

  private static String why(IllegalMoveException.Reason reason) {
    return switch (reason) {
      case NO_SUCH_PEG -> "there is no such peg (pegs count from 1)";
      case NO_SUCH_DISK -> "there is no such disk (disks count from 1)";
      case SAME_PEG -> "the two pegs are the same";
      case FORBIDDEN_MOVE -> "the rules do not join these pegs";
      case EMPTY_PEG -> "the peg to take from is empty";
      case NOT_ON_TOP -> "the disk is not on top of that peg";
      case LARGER_ON_SMALLER -> "the disk would land on a smaller disk";
    };
  }
}
