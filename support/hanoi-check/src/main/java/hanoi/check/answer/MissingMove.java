package hanoi.check.answer;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import hanoi.api.Puzzle;
import hanoi.check.attempt.Attempt;
import hanoi.check.event.Line;
import hanoi.check.event.WrittenMove;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.scan.Scan;
import java.util.List;
import java.util.Optional;

/**
 * Finds a first or last move that was taken for prose because of the words after it, as in "B -> C
 * all done now". Between two moves such a line is a broken entry anyway.
 */
record MissingMove(Scan scan, Attempt attempt, Puzzle puzzle, ReadingOptions options) {
  /** The line beside the attempt that starts with the one move that would make it a solution. */
  Optional<Line> line() {
    List<WrittenMove> moves = attempt.moves();
    return beside(moves.get(0), -1).or(() -> beside(moves.get(moves.size() - 1), 1));
  }

  private Optional<Line> beside(WrittenMove end, int direction) {
    List<Line> lines = scan.lines();
    int at = Iterables.indexOf(lines, line -> line.number() == end.line() && line.isMoves());
    if (at < 0 || at + direction < 0 || at + direction >= lines.size()) {
      return Optional.empty();
    }
    int length = lines.get(at).words().size();
    return Optional.of(lines.get(at + direction))
        .filter(line -> line.isUnknown() && line.words().size() > length)
        .filter(
            line -> completes(scan.notation().moves(line.words().subList(0, length)), direction));
  }

  private boolean completes(List<WrittenMove> found, int direction) {
    List<WrittenMove> own = attempt.moves();
    Iterable<WrittenMove> all =
        direction < 0 ? Iterables.concat(found, own) : Iterables.concat(own, found);
    return !found.isEmpty() && Attempt.of(ImmutableList.copyOf(all), puzzle, options).isSolved();
  }
}
