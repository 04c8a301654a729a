package hanoi.check.attempt;

import com.google.common.collect.Iterables;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Omission;
import hanoi.check.event.WrittenMove;
import hanoi.check.scan.ReadingOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Divides events into attempts. Text and the brackets of lists divide the moves into <em>runs</em>,
 * and each run either continues the attempt before it or starts a new one.
 */
final class Attempts {
  /** Steps that start again with no text before them must count this far, or they may be disks. */
  private static final int MIN_RECOUNTED = 3;

  private final List<Event> events;
  private final Puzzle puzzle;
  private final ReadingOptions options;
  private final LeftOut leftOut;
  private final List<Attempt> attempts = new ArrayList<>();
  private Attempt current;
  private @Nullable WrittenMove last;

  // What has come since the last move.
  private boolean isAfterText; // and no likely or stated gap has come since
  private boolean isListOpening;
  private Omission omission = Omission.NONE;
  private Event.@Nullable Text suspect;
  private Event.@Nullable Broken broken;

  private Attempts(List<Event> events, Puzzle puzzle, ReadingOptions options, LeftOut leftOut) {
    this.events = events;
    this.puzzle = puzzle;
    this.options = options;
    this.leftOut = leftOut;
    current = new Attempt(puzzle, options, false);
  }

  /** The attempts in order; at least one, though that may have no moves. */
  static List<Attempt> of(
      List<Event> events, Puzzle puzzle, ReadingOptions options, LeftOut leftOut) {
    Attempts all = new Attempts(events, puzzle, options, leftOut);
    for (int at = 0; at < events.size(); at++) {
      all.take(at);
    }
    all.passTo(all.current);
    all.attempts.add(all.current);
    all.attempts.forEach(attempt -> leftOut.add(LeftOut.Reason.AFTER_GAP, attempt.finish()));
    return all.attempts;
  }

  private void take(int at) {
    Event event = events.get(at);
    if (event instanceof WrittenMove move) {
      add(move, at);
    } else if (event instanceof Event.Gap gap && last != null) {
      omission = omission.or(gap.omission());
      isAfterText &= gap.omission().compareTo(Omission.LIKELY) < 0;
    } else if (event instanceof Event.Broken entry) {
      takeBroken(entry);
    } else if (event instanceof Event.Text text) {
      isAfterText = true;
      if (!text.suspect().isEmpty()) {
        leftOut.add(LeftOut.Reason.SUSPECT, text.line(), text.line());
        if (suspect == null) {
          suspect = text;
        }
      }
    } else if (event instanceof Event.ListStart) {
      isListOpening = true;
    } else if (event instanceof Event.ListEnd) {
      isAfterText = true;
    } else if (event instanceof Event.CutOff) {
      passTo(current);
      current.cutOff();
      isAfterText = true;
    }
  }

  /** An entry that follows text belongs to the next move's attempt, which is not known yet. */
  private void takeBroken(Event.Broken entry) {
    if (last != null && !isAfterText && !isListOpening) {
      current.skip(omission);
      current.breakAt(entry);
    } else if (broken == null) {
      broken = entry;
    }
  }

  /** Tells an attempt of the gap and the broken entry that have come since the last move. */
  private void passTo(Attempt attempt) {
    attempt.skip(omission);
    if (broken != null) {
      attempt.breakAt(broken);
    }
  }

  private void add(WrittenMove move, int at) {
    if (last == null) {
      current = new Attempt(puzzle, options, isListOpening);
    } else if (isAfterText
        || isListOpening
        || omission != Omission.NONE
        || recountsSteps(last, at)
        || solvesAgain(last, at)) {
      startRun(last, move, at);
    }
    if (broken != null) {
      current.breakAt(broken);
    }
    if (!current.isClosed() || current.broken() != null) {
      current.add(move);
    } else {
      leftOut.add(LeftOut.Reason.AFTER_GAP, move.line(), move.line());
    }
    last = move;
    isAfterText = false;
    isListOpening = false;
    omission = Omission.NONE;
    suspect = null;
    broken = null;
  }

  private void start() {
    attempts.add(current);
    current = new Attempt(puzzle, options, isListOpening);
  }

  private void startRun(WrittenMove before, WrittenMove move, int at) {
    long stepsAhead = stepsAhead(before, move);
    if (isListOpening && omission == Omission.STATED) {
      omission = Omission.LIKELY; // between two lists, "..." may end an example or join two parts
    }
    current.skip(stepsAhead > 2 ? omission.or(Omission.LIKELY) : omission);
    boolean isCorrection =
        isAfterText
            && stepsAhead == 0
            && !isListOpening
            && !current.isClosed()
            && !current.isSolved();
    if (!options.isOneSequence() && isCorrection) {
      leftOut.add(LeftOut.Reason.CORRECTED, current.takeBack(current.moves().size() - 1));
    } else if (!options.isOneSequence()
        && (stepsAhead <= 0 || isListOpening)
        && startsAfresh(run(at, this::recountsSteps), stepsAhead < 0 && !move.step().isEmpty())) {
      start();
    } else if (!current.hasFailed() && !current.canGoOnWith(move)) {
      if (omission != Omission.NONE) {
        current.skip(Omission.STATED);
      } else if (suspect != null) {
        current.breakAt(new Event.Broken(suspect.line(), suspect.suspect()));
      }
    }
    current.startRun();
  }

  /** How far a move's step is beyond that of the move before; -1 if either has none. */
  private static long stepsAhead(WrittenMove before, WrittenMove move) {
    return before.step().isEmpty() || move.step().isEmpty()
        ? -1
        : (long) WrittenMove.valueOf(move.step()) - WrittenMove.valueOf(before.step());
  }

  /**
   * Whether numbered steps end before an event: the next count 1, 2, 3 again, or have no numbers.
   */
  private boolean recountsSteps(WrittenMove before, int at) {
    for (int i = 0; i < MIN_RECOUNTED; i++) {
      if (before.step().isEmpty()
          || at + i == events.size()
          || !(events.get(at + i) instanceof WrittenMove move)
          || !(move.step().isEmpty() || WrittenMove.valueOf(move.step()) == i + 1)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a solution is followed by an empty line, and by a paragraph that is a solution too. */
  private boolean solvesAgain(WrittenMove before, int at) {
    if (events.get(at).line() <= before.line() + 1 || !current.isSolved()) {
      return false;
    }
    List<WrittenMove> paragraph =
        run(at, (last, next) -> events.get(next).line() > last.line() + 1);
    return paragraph.size() > 1 && Attempt.of(paragraph, puzzle, options).isSolved();
  }

  /** The moves from an event on, as far as anything else or an end between a move and an index. */
  private List<WrittenMove> run(int at, BiPredicate<WrittenMove, Integer> ends) {
    List<WrittenMove> run = new ArrayList<>();
    for (int i = at; i < events.size() && events.get(i) instanceof WrittenMove move; i++) {
      if (i > at && ends.test(Iterables.getLast(run), i)) {
        break;
      }
      run.add(move);
    }
    return run;
  }

  private boolean startsAfresh(List<WrittenMove> run, boolean recounts) {
    if (isListOpening && !current.isList()) {
      return true;
    }
    if (!isListOpening && !isAfterText && omission != Omission.NONE) {
      return false; // the far side of a gap
    }
    boolean canGoOn = current.canGoOnWith(run.get(0));
    Attempt alone = Attempt.of(run, puzzle, options);
    boolean canStart =
        alone.legalMoves() > 0 || Attempt.of(run.subList(0, 1), puzzle, options).legalMoves() > 0;
    if (current.isSolved()) {
      return canStart || isListOpening || current.isList() || recounts || current.holds(run);
    }
    if (current.isList() && !isListOpening) {
      return !canGoOn || current.reachWith(run) <= run.size();
    }
    if (!canStart) {
      boolean followsGap = omission != Omission.NONE || current.endsInGap();
      return isListOpening && !canGoOn && !followsGap;
    }
    if (!canGoOn || alone.isSolved()) {
      return true;
    }
    int reach = current.reachWith(run);
    return isListOpening ? reach <= run.size() : recounts && reach <= alone.legalMoves();
  }
}
