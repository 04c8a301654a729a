package hanoi.check.attempt;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.WrittenMove;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.scan.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The attempt that is the answer, and what was left out for it.
 *
 * @param isLast whether no other attempt follows it
 */
public record Choice(Attempt answer, boolean isLast, LeftOut leftOut) {
  /**
   * Chooses among the events of a text. A line such as "Goal: A -> C" may be a title only if it
   * goes from the puzzle's start to its goal, and is one if the answer gets further without it.
   */
  public static Choice of(Scan scan, Puzzle puzzle, ReadingOptions options) {
    List<WrittenMove> titles = List.of();
    Choice best = without(titles, scan.events(), puzzle, options);
    for (WrittenMove title : Lists.reverse(scan.titles())) {
      if (statesPuzzle(title, puzzle, options)) {
        List<WrittenMove> more = Stream.concat(titles.stream(), Stream.of(title)).toList();
        Choice other = without(more, scan.events(), puzzle, options);
        if (!best.answer.isSolved()
            && (other.answer.isSolved() || other.answer.legalMoves() > best.answer.legalMoves())) {
          best = other;
          titles = more;
        }
      }
    }
    return best;
  }

  private static boolean statesPuzzle(WrittenMove move, Puzzle puzzle, ReadingOptions options) {
    Attempt alone = Attempt.of(List.of(move), puzzle, options);
    String disk = move.disk().isEmpty() ? move.lead() : move.disk();
    return move.step().isEmpty()
        && (disk.isEmpty() || WrittenMove.valueOf(disk) == puzzle.disks())
        && alone.peg(move.from()) == puzzle.start().pegOfLargest()
        && alone.peg(move.to()) == puzzle.goal().pegOfLargest();
  }

  private static Choice without(
      List<WrittenMove> titles, List<Event> all, Puzzle puzzle, ReadingOptions options) {
    LeftOut leftOut = new LeftOut();
    List<Event> events = new ArrayList<>(all);
    for (WrittenMove title : titles) {
      events.remove(title);
      leftOut.add(LeftOut.Reason.TITLE, List.of(title));
    }
    List<Attempt> attempts =
        Attempts.of(
            options.isStrict() ? events : withoutEchoes(events, leftOut), puzzle, options, leftOut);
    Attempt answer = attempts.get(0);
    for (Attempt later : attempts.subList(1, attempts.size())) {
      if (isRecap(later, answer)) {
        leftOut.add(LeftOut.Reason.RECAP, later.moves());
        leftOut.add(LeftOut.Reason.RECAP, later.movesAfterBreak());
      } else if (isFarEnd(later, answer)) {
        leftOut.add(LeftOut.Reason.AFTER_GAP, later.moves());
      } else {
        leftOut.add(LeftOut.Reason.DRAFT, answer.moves());
        leftOut.add(LeftOut.Reason.DRAFT, answer.movesAfterBreak());
        answer = later;
      }
    }
    return new Choice(answer, answer.equals(Iterables.getLast(attempts)), leftOut);
  }

  /**
   * Whether a later attempt only repeats a stretch of one that reached the goal, or a few short
   * ones. A few lines after a list that does not reach it only explain that list.
   */
  private static boolean isRecap(Attempt later, Attempt earlier) {
    boolean explainsList = earlier.isList() && !later.isList();
    if (!(earlier.isSolved() || explainsList) || later.isSolved()) {
      return false;
    }
    boolean isShort = 2 * later.moves().size() <= earlier.moves().size() + 1;
    if (isShort && !earlier.isSolved()) {
      return true;
    }
    if (later.broken() != null) { // an explanation may word some of its moves freely
      return !later.isList()
          && earlier.holds(later.moves())
          && earlier.holds(later.movesAfterBreak());
    }
    return earlier.holds(later.moves())
        || (isShort && later.runs().stream().allMatch(earlier::holds));
  }

  /**
   * Moves that start after a gap may be the last moves of the earlier attempt. They replace that
   * attempt only if they get as far as it does.
   */
  private static boolean isFarEnd(Attempt later, Attempt earlier) {
    return earlier.endsInGap()
        && (earlier.isList() || !later.isList())
        && !later.isSolved()
        && later.legalMoves() < earlier.legalMoves() + (later.hasFailed() ? 1 : 0);
  }

  /** Some replies say each move twice, in words and then as in "Move: [1, 0, 2]". */
  private static List<Event> withoutEchoes(List<Event> events, LeftOut leftOut) {
    List<Event> kept = new ArrayList<>(events.size());
    List<WrittenMove> echoes = new ArrayList<>();
    WrittenMove last = null; // on a line, and not in a list
    boolean isInList = false;
    int moves = 0;
    for (Event event : events) {
      isInList =
          event instanceof Event.ListStart
              || (isInList && !(event instanceof Event.ListEnd || event instanceof Event.CutOff));
      if (event instanceof WrittenMove move && !isInList) {
        moves++;
        if (last != null && !move.notation().equals(last.notation()) && move.hasPegsOf(last)) {
          echoes.add(move);
          last = null;
          continue;
        }
        last = move;
      }
      kept.add(event);
    }
    if (echoes.isEmpty() || 3 * echoes.size() < moves) {
      return events;
    }
    echoes.forEach(echo -> leftOut.add(LeftOut.Reason.ECHO, List.of(echo)));
    return kept;
  }
}
