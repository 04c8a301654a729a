package hanoi.check.stream;

import com.google.common.collect.Lists;
import hanoi.check.evidence.SolutionSearch;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineRange;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.WrittenMove;
import hanoi.check.objections.Doubt;
import hanoi.check.objections.SolutionElsewhere;
import hanoi.check.reading.Refusal;
import hanoi.check.replay.Replay;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a solution among the streamed moves of an answer that fails. It is the objection {@link
 * SolutionElsewhere} for moves that cannot be held.
 */
final class TailSearch {
  private final Replay replay;
  private final PegNaming naming;
  private final SolutionSearch search;
  private String shape = ""; // of the latest piece, if that held moves
  private @Nullable Doubt goesOn; // the first move after the goal was reached at a break

  TailSearch(Replay replay, PegNaming naming) {
    this.replay = replay;
    this.naming = naming;
    search = new SolutionSearch(replay.puzzle());
  }

  /** Takes each piece outside a list, before its moves are replayed. */
  void take(Line line, List<WrittenMove> moves) {
    String before = shape;
    shape = moves.isEmpty() ? "" : line.text().shape();
    if (moves.isEmpty()) {
      return;
    }
    if (!shape.equals(before)) {
      search.takeBreak();
      if (goesOn == null && replay.isSolved()) {
        goesOn =
            Doubt.despite(
                new LineRange(replay.firstLine(), replay.lastLine()), line, "gives other moves");
      }
    }
    search.take(Lists.transform(moves, naming::resolve), line.number(), line.number());
  }

  /** At the end of the answer, given its first line: the refusal, if it fails beside a solution. */
  Optional<Refusal> finish(Line first) {
    search.takeBreak();
    return Optional.ofNullable(goesOn)
        .or(
            () ->
                Optional.ofNullable(search.solution())
                    .map(solution -> Doubt.despite(solution, first, "gives other moves")))
        .filter(doubt -> !replay.isSolved())
        .map(doubt -> new Refusal(new SolutionElsewhere().code(), doubt));
  }
}
