package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.check.notation.WrittenMove;

/** The disks of a puzzle, on which moves are tried that need not be legal or name their disk. */
public final class Board {
  /** Stands for the source of a move that names only its disk. */
  public static final int PEG_OF_DISK = Integer.MIN_VALUE;

  /** Stands for the target of a move that names only the disk on which it lands. */
  public static int pegOfDisk(int disk) {
    return PEG_OF_DISK + disk;
  }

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
  public boolean tryMove(Move given) {
    Move move = withPegs(given);
    return (move.disk() == WrittenMove.ABSENT || move.disk() == top(move.from()))
        && tryPegsOf(move);
  }

  /** The same for the move's pegs alone, whichever disk it names. */
  public boolean tryPegsOf(Move move) {
    Move whole = withPegs(move);
    boolean isLegal = referee.allows(whole.from(), whole.to());
    if (isLegal) {
      referee.move(whole.from(), whole.to());
    }
    return isLegal;
  }

  /** Fills in a source or a target that is given only by a disk. */
  public Move withPegs(Move move) {
    boolean isOntoDisk = move.to() < PEG_OF_DISK / 2;
    return move.from() != PEG_OF_DISK && !isOntoDisk
        ? move
        : new Move(
            move.disk(),
            move.from() == PEG_OF_DISK ? pegOf(move.disk()) : move.from(),
            isOntoDisk ? pegOf(move.to() - PEG_OF_DISK) : move.to());
  }

  /** A disk that does not exist gets the first peg. Top disks are quicker to find than others. */
  private int pegOf(int disk) {
    for (int peg = 1; peg <= puzzle.pegs(); peg++) {
      if (top(peg) == disk && disk > 0) {
        return peg;
      }
    }
    return disk >= 1 && disk <= puzzle.disks() ? referee.position().pegOf(disk) : 1;
  }

  /** The top disk of a peg; 0 if it is empty, or there is no such peg. */
  public int top(int peg) {
    return peg >= 1 && peg <= puzzle.pegs() ? referee.top(peg) : 0;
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
