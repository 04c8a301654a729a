package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.check.notation.WrittenMove;

/** The disks of a puzzle, on which moves are tried that need not be legal or name their disk. */
public final class Board {
  private final Puzzle puzzle;
  final Referee referee;

  public Board(Puzzle puzzle) {
    this.puzzle = puzzle;
    referee = Referee.of(puzzle);
  }

  /** Another board with the disks as they stand now. */
  public Board copy() {
    return new Board(puzzle.startingFrom(referee.position()));
  }

  /** Makes a move if it is legal, and says whether it was. */
  public boolean tryMove(Move move) {
    boolean isLegal =
        referee.allows(move.from(), move.to())
            && (move.disk() == WrittenMove.ABSENT || move.disk() == referee.top(move.from()));
    if (isLegal) {
      referee.move(move.from(), move.to());
    }
    return isLegal;
  }

  /** Most positions differ from a tower in their top disks, which are quicker to look at. */
  public boolean isSolved() {
    int usedPegs = 0;
    for (int peg = 1; peg <= puzzle.pegs(); peg++) {
      usedPegs += Integer.signum(referee.top(peg));
    }
    return (usedPegs <= 1 || !puzzle.goal().isTower()) && puzzle.isSolvedBy(referee.position());
  }
}
