package hanoi.io.answer;

import hanoi.api.Puzzle;
import hanoi.api.Referee;
import java.util.OptionalInt;

/**
 * Tells drafts from continuations. A run starts afresh if its first move is legal at the start, and
 * the moves before it have failed, have finished or cannot be followed by it. The work is linear in
 * the moves, however many disks there are: an attempt is undone rather than set up again.
 */
final class Attempts {
  private final Puzzle puzzle;
  private final MoveBatch moves;
  private final Referee referee;
  private int firstPeg; // of the current attempt
  private int begin;
  private int end; // after its last legal move
  private int misplaced; // the disks that are off their goal peg

  private Attempts(Puzzle puzzle, MoveBatch moves, int firstPeg) {
    this.puzzle = puzzle;
    this.moves = moves;
    this.firstPeg = firstPeg;
    referee = new Referee(puzzle.start());
    for (int disk = 1; disk <= puzzle.disks(); disk++) {
      misplaced += offGoal(disk, puzzle.start().pegOf(disk));
    }
  }

  /** The index of the move with which the last attempt starts. */
  static int lastStart(Runs runs, Puzzle puzzle, OptionalInt givenFirstPeg) {
    FirstPeg firstPeg = new FirstPeg(runs.moves(), puzzle.pegs(), givenFirstPeg);
    Attempts attempt = new Attempts(puzzle, runs.moves(), firstPeg.from(0));
    Referee atStart = new Referee(puzzle.start());
    for (int move = 0; move < runs.moves().size(); move++) {
      if (runs.startsRun(move)
          && (attempt.misplaced == 0 || !attempt.canGoOnWith(move))
          && attempt.isLegal(atStart, move, firstPeg.from(move))) {
        attempt.restartAt(move, firstPeg.from(move));
      }
      if (attempt.canGoOnWith(move) && !runs.followsBrokenEntry(move)) {
        attempt.play(attempt.end++, false);
      }
    }
    return attempt.begin;
  }

  private boolean canGoOnWith(int move) {
    return end == move && isLegal(referee, move, firstPeg);
  }

  /** A leading number is not held against a move, since it may be numbering. */
  private boolean isLegal(Referee position, int move, int numbering) {
    long entry = moves.entry(move);
    int from = Entry.resolve(Entry.from(entry), numbering);
    return position.allows(from, Entry.resolve(Entry.to(entry), numbering))
        && (!moves.namesDisk(move) || position.top(from) == moves.disk(move));
  }

  private void restartAt(int move, int numbering) {
    while (end > begin) {
      play(--end, true);
    }
    begin = move;
    end = move;
    firstPeg = numbering;
  }

  private void play(int move, boolean backwards) {
    long entry = moves.entry(move);
    int from = Entry.resolve(backwards ? Entry.to(entry) : Entry.from(entry), firstPeg);
    int to = Entry.resolve(backwards ? Entry.from(entry) : Entry.to(entry), firstPeg);
    int disk = referee.top(from);
    referee.move(from, to);
    misplaced += offGoal(disk, to) - offGoal(disk, from);
  }

  private int offGoal(int disk, int peg) {
    return puzzle.goal().pegOf(disk) == peg ? 0 : 1;
  }
}
