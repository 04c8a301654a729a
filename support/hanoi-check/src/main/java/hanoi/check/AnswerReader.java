package hanoi.check;

import hanoi.api.MoveSink;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineRange;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.objections.Doubt;
import hanoi.check.objections.Objection;
import hanoi.check.reading.Advice;
import hanoi.check.reading.Reading;
import hanoi.check.reading.Refusal;
import hanoi.check.reading.TextReader;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Replay;
import hanoi.check.stream.AnswerSource;
import hanoi.check.stream.LongAnswer;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes one answer from its raw text to its report. An ordinary answer is held in memory whole. Of
 * a longer one, only the first lines are held. Those are its <em>head</em>, and {@link LongAnswer}
 * follows the rest as a stream.
 */
final class AnswerReader {
  private static final Logger LOG = LoggerFactory.getLogger(AnswerReader.class);

  private static final String ONLY_BLOCK_WAS_READ = "only the <answer> block was read";

  /** Whether a model's limit on length ended the text, as the model's service reports it. */
  enum Cut {
    /** The model ended the text itself. */
    NONE,
    /** The model had finished its reasoning, and was cut off in its reply. */
    AFTER_THOUGHT,
    /** The model was cut off, and the whole text may be its reasoning. */
    ANYWHERE
  }

  private final AnswerSource source;
  private final Distances distances;
  private final ReadingOptions options;
  private final Replay replay;
  private final Cut cut;

  AnswerReader(
      AnswerSource source,
      Distances distances,
      ReadingOptions options,
      @Nullable MoveSink sink,
      Cut cut) {
    this.cut = cut;
    this.source = source;
    this.distances = distances;
    this.options = options;
    replay = new Replay(distances, sink);
    if (cut != Cut.NONE) {
      replay.cutOff();
    }
  }

  /**
   * Reads the answer. A very long text is taken in parts until one part holds moves, since a model
   * may reason for many thousands of lines before it answers.
   */
  Report read(List<Objection> objections) throws IOException {
    boolean isInThought = false;
    boolean followsThought = cut == Cut.AFTER_THOUGHT;
    while (true) {
      long firstLine = source.line();
      VisibleText visible = new VisibleText(source.head(), isInThought);
      isInThought = visible.endsInThought();
      TextReader reader = new TextReader(visible.text(), firstLine, distances, options, objections);
      Reading reading = reader.read();
      long answerLine = reading == null ? Long.MAX_VALUE : reading.lines().first();
      followsThought |= visible.hasThoughtBefore(answerLine - firstLine);
      if (reading != null) {
        return judge(reading, visible, followsThought);
      }
      LongAnswer.checkOtherText(source.charactersRead());
      if (!source.hasMore()) {
        replay.end(isInThought ? Ending.CUT_OFF : Ending.COMPLETE);
        Fault fault = isInThought ? null : Refusal.noMoves(reader);
        if (isInThought && firstLine > 1 && visible.closesUnopenedBlock()) {
          fault =
              withoutTrustedMove(
                  LongAnswer.TOO_LONG,
                  "the <answer> block is within a thought that never ends, and is too long to hold");
        }
        if (fault != null) {
          replay.fail(fault);
        }
        return new Report(
            replay,
            distances,
            options,
            PegNaming.of(options, distances.puzzle()),
            null,
            visible.leavesTextOut() ? List.of(ONLY_BLOCK_WAS_READ) : List.of());
      }
    }
  }

  private static Fault withoutTrustedMove(String objection, String problem) {
    return Fault.unreadable(Fault.NO_MOVES, objection, 0, false, problem);
  }

  /** Replays the chosen moves, lets the objections refuse them, and writes the report. */
  private Report judge(Reading reading, VisibleText visible, boolean followsThought)
      throws IOException {
    Candidate answer = reading.answer();
    LOG.trace("the answer is the {} moves on lines {}", answer.entries().size(), reading.lines());
    boolean isLong = source.hasMore() && answer.naming().isEvident;
    Optional<Refusal> refusal = isLong ? Optional.empty() : reading.reader().refusal(reading);
    int firstDoubtfulLine =
        refusal
            .map(Refusal::doubt)
            .filter(Doubt::isAtMove)
            .filter(doubt -> answer.isInLines())
            .map(doubt -> doubt.line().index())
            .orElse(Integer.MAX_VALUE);
    for (Entry entry :
        refusal.isEmpty() || answer.naming().isEvident ? answer.entries() : List.<Entry>of()) {
      if (entry.line().index() < firstDoubtfulLine) {
        replay.play(entry.move(), answer.naming(), entry.line().number());
      }
    }
    replay.end(
        switch (answer.passage().end()) {
          case GAP -> Ending.ELIDED;
          case CUT_OFF -> Ending.CUT_OFF;
          case COMPLETE, BROKEN -> visible.endsInThought() ? Ending.CUT_OFF : Ending.COMPLETE;
        });
    refusal.ifPresent(found -> replay.fail(found.asFault(reading)));
    if (isLong) {
      LOG.trace("it goes on as a stream from line {}", source.line());
      new LongAnswer(source, reading, replay)
          .follow(!visible.endsInThought() && !visible.isClosed());
    }
    if (cut != Cut.NONE && replay.isSolved() && !followsThought && !visible.isClosed()) {
      String solution = new LineRange(replay.firstLine(), replay.lastLine()).solveIt();
      replay.fail(
          withoutTrustedMove(
              "cut-off",
              solution + ", but the reply was cut off, so that may be a draft in its reasoning"));
    }
    if (refusal.isEmpty() && answer.passage().stop() == null) {
      statedCount(reading.text(), answer).ifPresent(replay::setStatedCount);
    }
    List<String> notes = notes(reading, visible);
    if (refusal.isEmpty()) {
      new Advice(reading.reader())
          .onDiskNumbers(answer)
          .ifPresent(advice -> notes.add("the pegs alone would solve the puzzle; " + advice));
    }
    return new Report(
        replay, distances, options, answer.naming(), answer.notation().pattern(), notes);
  }

  private List<String> notes(Reading reading, VisibleText visible) {
    PegNaming naming = reading.answer().naming();
    List<String> notes = new ArrayList<>(reading.notes());
    if (naming.firstPeg == 0 && options.firstPeg().isEmpty()) {
      notes.add("the pegs were taken to count from 0");
    }
    if (!naming.names.isEmpty() && options.pegNames().isEmpty()) {
      notes.add("the pegs were taken to be " + String.join(", ", naming.names));
    }
    if (visible.leavesTextOut()) {
      notes.add(ONLY_BLOCK_WAS_READ);
    }
    return notes;
  }

  /**
   * The number of moves that the answer itself states, if any. That is a last line such as "Total:
   * 15", or a number that is the only line besides the moves.
   */
  private static Optional<String> statedCount(AnswerText text, Candidate answer) {
    Line first = text.lines.get(0);
    Line last = Last.of(text.lines);
    boolean isAlone = answer.isInLines() && text.lines.size() == answer.entries().size() + 1;
    Line count = isAlone && first.text().isLoneNumber() ? first : last;
    Tokens tokens = count.tokens();
    boolean isCount =
        count.text().isLoneNumber()
            ? isAlone
            : tokens.count(Token::isValue) == 1
                && tokens.has(Kind.NUMBER)
                && !tokens.has(Kind.DISKS)
                && count.text().words().contains("total");
    return tokens.stream()
        .filter(token -> isCount && token.is(Kind.NUMBER))
        .map(Token::text)
        .findFirst();
  }
}
