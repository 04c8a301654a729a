package hanoi.show;

import hanoi.api.BadInputException;
import hanoi.api.MoveBlock;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solution;
import hanoi.io.puzzle.PegNames;
import java.math.BigInteger;

/**
 * The moves that the animation or the player shows. They are legal, and few enough to watch.
 *
 * @param puzzle gives the start, the goal and the rules
 * @param names what the viewer calls the pegs
 */
public record Film(Puzzle puzzle, MoveBlock moves, PegNames names) {
  /** More disks would be thinner than a pixel or two on a phone. */
  private static final int MAX_DISKS = 64;

  /** This limit keeps the player's page under a megabyte. */
  public static final int MAX_MOVES = 100_000;

  private static final String ADVICE =
      "; take a smaller puzzle, or list the moves with 'hanoi moves'";

  public Film {
    checkDisks(puzzle.start());
    if (moves.size() > MAX_MOVES) {
      throw new BadInputException("there are more than " + MAX_MOVES + " moves to play" + ADVICE);
    }
    Referee.of(puzzle).moveAll(moves); // nothing that draws the moves checks them
  }

  public static Film of(Puzzle puzzle, Solution solution, PegNames names) {
    BigInteger tooMany = BigInteger.valueOf(MAX_MOVES + 1);
    MoveBlock.Builder moves = MoveBlock.builder();
    solution.play(BigInteger.ZERO, tooMany, moves);
    return new Film(puzzle, moves.build(), names);
  }

  /** Refuses what is too large to play, before any work is spent on it. */
  public static void checkDisks(Position start) {
    if (start.disks() > MAX_DISKS) {
      throw new BadInputException(
          "at most "
              + MAX_DISKS
              + " disks can be played, but this puzzle has "
              + start.disks()
              + ADVICE);
    }
  }
}
