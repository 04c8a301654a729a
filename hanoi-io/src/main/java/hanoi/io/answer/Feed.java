package hanoi.io.answer;

import hanoi.api.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Takes the moves that a reader chose, settles how they are numbered, and sends them in batches.
 */
final class Feed implements Entry.Target {
  /** A batch this small stays in the processor's cache. */
  private static final int MIN_BATCH = 1 << 15;

  /** The sink's work on a batch grows with the disks, so batches do too, up to 16 MiB. */
  private static final int MAX_BATCH = 1 << 20;

  private final int pegs;
  private final OptionalInt givenFirstPeg;
  private final AnswerSink sink;
  private final int batchSize;
  private final MoveBatch batch = new MoveBatch();
  private final List<String> notes = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private @Nullable String notation;
  private @Nullable Flaw flaw;
  private int firstPeg;
  private long firstLine;
  private long lastLine;
  private long sent;
  private boolean declined;

  Feed(Puzzle puzzle, OptionalInt givenFirstPeg, AnswerSink sink) {
    pegs = puzzle.pegs();
    this.givenFirstPeg = givenFirstPeg;
    this.sink = sink;
    batchSize = (int) Math.max(MIN_BATCH, Math.min(MAX_BATCH, 16L * puzzle.disks()));
  }

  @Override
  public void add(long entry, long line) {
    batch.add(entry, line);
    sendIfFull();
  }

  /** Takes entries that stand on consecutive lines. */
  void addLines(long[] entries, int count, long line) {
    batch.addLines(entries, count, line);
    sendIfFull();
  }

  /** Copies a stretch of moves that a reader had to hold back. */
  void addAll(MoveBatch moves, int begin, int end) {
    for (int i = begin; i < end; i++) {
      add(moves.entry(i), moves.line(i));
    }
  }

  /** The first call counts. */
  void notation(String name) {
    if (notation == null) {
      notation = name;
    }
  }

  /** Ends the answer here. The first call counts. */
  void fail(Flaw found) {
    if (flaw == null) {
      flaw = found;
    }
  }

  void note(String note) {
    notes.add(note);
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  boolean hasFailed() {
    return flaw != null;
  }

  /** Whether no further move can change the verdict. */
  boolean isSettled() {
    return declined || hasFailed();
  }

  long moves() {
    return sent + batch.size();
  }

  Reading finish() {
    send();
    return new Reading(
        notation, firstPeg, batch.pegNames(), firstLine, lastLine, notes, warnings, flaw);
  }

  private void sendIfFull() {
    if (batch.size() >= batchSize) {
      send();
    }
  }

  private void send() {
    if (sent == 0) {
      interpret();
    }
    if (batch.size() > 0 && !declined) {
      firstLine = sent == 0 ? batch.line(0) : firstLine;
      lastLine = batch.line(batch.size() - 1);
      declined = !sink.take(batch);
    }
    sent += batch.size();
    batch.clear();
  }

  private void interpret() {
    firstPeg = new FirstPeg(batch, pegs, givenFirstPeg).from(0);
    if (firstPeg == 0 && givenFirstPeg.isEmpty()) {
      note("pegs count from 0, since the answer names a peg 0 and no peg " + pegs);
    }
    boolean leads = batch.size() > 0 && Entry.diskLeads(batch.entry(0));
    boolean numbering = leads && leadsCountUp();
    if (leads) {
      note("the leading numbers were read as " + (numbering ? "numbering" : "disks"));
    }
    batch.interpret(firstPeg, !numbering);
  }

  /** Numbering may start again from 1 after a gap, such as a heading, that follows a list. */
  private boolean leadsCountUp() {
    if (batch.size() == 1) {
      return batch.disk(0) == 1;
    }
    for (int i = 1; i < Math.min(batch.size(), MoveBatch.SAMPLE); i++) {
      boolean startsAgain = batch.disk(i) == 1 && batch.line(i) > batch.line(i - 1) + 1;
      boolean countsUp = batch.disk(i) == batch.disk(i - 1) + 1;
      if (!Entry.diskLeads(batch.entry(i)) || !(countsUp || startsAgain)) {
        return false;
      }
    }
    return true;
  }
}
