package hanoi.check.objections;

import hanoi.api.Move;
import hanoi.check.evidence.DiskLabels;
import hanoi.check.evidence.Quotation;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.DiskName;
import hanoi.check.notation.Entry;
import hanoi.check.notation.WrittenMove;
import hanoi.check.reading.Reading;
import hanoi.check.replay.Board;
import java.util.Optional;

/**
 * The pegs alone solve the puzzle, but the disks that are named are not the ones that move. The
 * writer may just number the disks another way, or use a word such as "small" loosely. Calling one
 * disk by two numbers or letters is simply an illegal move, unless the number may not be meant as a
 * disk at all.
 *
 * <pre>
 * Move disk 0 from A to B
 * Move disk 1 from A to C
 * Move disk 0 from B to C
 * </pre>
 */
final class DiskNamesDiffer implements Objection {
  @Override
  public String code() {
    return "disk-names-differ";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (answer.solves()) {
      return draftWithWrongDisk(reading);
    }
    if (answer.isLegal() || answer.lastReplayed().move().disk().isEmpty()) {
      return Optional.empty();
    }
    Board board = new Board(reading.puzzle());
    DiskLabels labels = new DiskLabels();
    boolean isOneNumbering = true;
    for (Move written : answer.moves()) {
      Move move = board.withPegs(written);
      if (!board.tryPegsOf(move)) {
        return Optional.empty();
      }
      isOneNumbering &=
          move.disk() == WrittenMove.ABSENT || labels.add(board.top(move.to()), move.disk());
    }
    Entry misfit = answer.lastReplayed();
    boolean isDoubtful =
        DiskName.isSize(misfit.move().disk())
            || (!misfit.move().isSurelyDisk()
                && answer.origin() != Candidate.Origin.KNOWN_WORDING
                && answer.isInLines())
            || (isOneNumbering && labels.areNumbering(reading.puzzle().disks()));
    return board.isSolved() && isDoubtful ? Optional.of(doubt(answer)) : Optional.empty();
  }

  /**
   * Looks for earlier steps that name a wrong disk, where the answer only repeats their pegs. Such
   * a summary does not correct the mistake.
   */
  private static Optional<Doubt> draftWithWrongDisk(Reading reading) {
    Candidate answer = reading.answer();
    return reading.candidates().stream()
        .filter(
            draft ->
                !draft.isLegal()
                    && draft.passage().start().index() < answer.passage().start().index())
        .filter(draft -> answer.entries().stream().allMatch(entry -> entry.move().disk().isEmpty()))
        .filter(draft -> Quotation.areSame(draft.moves(), answer.moves()))
        .findFirst()
        .map(DiskNamesDiffer::doubt);
  }

  private static Doubt doubt(Candidate misnamed) {
    return Doubt.about(
        misnamed.lastReplayed().line(),
        "names another disk than the one that moves, although the pegs alone solve the puzzle (disk 1 is the smallest)");
  }
}
