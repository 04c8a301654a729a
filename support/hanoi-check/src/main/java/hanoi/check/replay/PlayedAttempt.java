package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.check.Ending;
import hanoi.check.attempt.Attempt;
import hanoi.check.attempt.Choice;
import hanoi.check.attempt.PegNaming;
import hanoi.check.event.Event;
import hanoi.check.event.WrittenMove;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.scan.Scan;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.MessageText;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The attempt that was chosen, replayed up to its first fault. A long answer adds further moves.
 */
public final class PlayedAttempt {
  private final Scan scan;
  private final Choice choice;
  private final Attempt attempt;
  private final PegNaming naming;
  private final ReadingOptions options;
  private final Replay replay;
  private final boolean leadsAreSteps;
  private final PegNames names;
  private long written; // how many moves it has been given
  private long lastLine;
  private Ending ending;
  private @Nullable Fault fault;

  public PlayedAttempt(
      Scan scan, Choice choice, PegNaming naming, ReadingOptions options, Replay replay) {
    this.scan = scan;
    this.choice = choice;
    this.naming = naming;
    this.options = options;
    this.replay = replay;
    attempt = choice.answer();
    leadsAreSteps = attempt.leadsAreSteps();
    names = naming.pegNames(attempt.moves().get(0).from());
    attempt.moves().forEach(this::play);
    ending = attempt.ending();
    if (attempt.broken() != null) {
      fail(Fault.broken(attempt.broken()));
    }
  }

  /** The move that some text stands for in this attempt. */
  private Move resolve(WrittenMove move) {
    String disk = move.disk().isEmpty() && !leadsAreSteps ? move.lead() : move.disk();
    return new Move(WrittenMove.valueOf(disk), attempt.peg(move.from()), attempt.peg(move.to()));
  }

  /** After a fault, moves are only counted. */
  public void play(WrittenMove move) {
    if (fault == null) {
      fault = replay.play(resolve(move), move, names);
    }
    written++;
    lastLine = move.line();
  }

  /** As {@link Replay#tryJump}, for moves that end on a given line. */
  public boolean tryJump(Position reached, long moves, long line) {
    boolean hasJumped = replay.tryJump(reached, moves);
    if (hasJumped) {
      written += moves;
      lastLine = line;
    }
    return hasJumped;
  }

  /** Whether a move is legal, and the goal has not been reached before it. */
  public boolean canGoOnWith(WrittenMove move) {
    return fault == null && !replay.isSolved() && replay.allows(resolve(move));
  }

  public void fail(Fault found) {
    if (fault == null) {
      fault = found;
    }
  }

  public void end(Ending how) {
    ending = how;
  }

  public boolean hasFailed() {
    return fault != null;
  }

  public Replay replay() {
    return replay;
  }

  public Reading reading() {
    boolean isSolved = fault == null && replay.isSolved();
    boolean hasStatedGap = ending == Ending.CUT_OFF || attempt.endsInStatedGap();
    if (isSolved && hasStatedGap && options.isStrict()) {
      String how = ending == Ending.CUT_OFF ? "breaks off" : "leaves moves out";
      fail(
          Fault.unreadable(
              lastLine, "the answer " + how + " after this line, which --strict does not allow"));
    }
    WrittenMove first = attempt.moves().get(0);
    MovePattern given = options.pattern();
    String pattern =
        given != null
            ? given.text()
            : scan.learned().isEmpty() ? null : scan.learned().get(0).text();
    ReadingOptions fixed =
        options.withFirstPeg(OptionalInt.of(naming.firstPeg())).withLearned(scan.learned());
    Ending end = isSolved && ending == Ending.ELIDED ? Ending.COMPLETE : ending;
    return new Reading(
        replay,
        new Reading.Form(first.notation(), pattern, names, fixed),
        first.line(),
        lastLine,
        fault == null ? end : null,
        fault,
        notes(),
        warnings());
  }

  private List<String> notes() {
    List<String> notes = new ArrayList<>(choice.leftOut().notes());
    if (naming.firstPeg() == 0 && options.firstPeg().isEmpty()) {
      notes.add("the pegs were taken to count from 0");
    }
    if (!naming.names().isEmpty() && options.pegNames().isEmpty()) {
      notes.add("the pegs were taken to be " + String.join(", ", naming.names()));
    }
    if (leadsAreSteps) {
      notes.add("the leading numbers were taken for numbering");
    }
    return notes;
  }

  /** A count can be called wrong only in a text of nothing but moves, all of which were read. */
  private List<String> warnings() {
    List<String> counts = new ArrayList<>();
    for (Event event : scan.events()) {
      if (event instanceof Event.Count count) {
        counts.add(count.digits());
      } else if (!(event instanceof WrittenMove)) {
        return List.of();
      }
    }
    if (counts.isEmpty()
        || counts.contains("" + written)
        || ending != Ending.COMPLETE
        || (fault != null && fault.illegalMove() == null)) {
      return List.of();
    }
    return List.of(
        "the answer states the count "
            + MessageText.escaped(counts.get(counts.size() - 1), 40)
            + ", but lists "
            + written);
  }
}
