package hanoi.check.answer;

import hanoi.api.Puzzle;
import hanoi.check.attempt.Attempt;
import hanoi.check.attempt.Choice;
import hanoi.check.attempt.PegNaming;
import hanoi.check.replay.Fault;
import hanoi.check.replay.PlayedAttempt;
import hanoi.check.replay.Reading;
import hanoi.check.replay.Replay;
import hanoi.check.scan.EventScanner;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.scan.Scan;
import hanoi.check.stream.AnswerSource;
import hanoi.check.stream.LongAnswer;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a whole answer. An ordinary one is a single head of text, which is held in memory. */
public final class AnswerReader {
  private static final Logger LOG = LoggerFactory.getLogger(AnswerReader.class);

  private final AnswerSource source;
  private final Puzzle puzzle;
  private final ReadingOptions options;
  private final Supplier<Replay> replays;
  private boolean isHidden; // the last head ended within a <think> block
  private boolean isOver;
  private long otherText; // in heads without moves

  private AnswerReader(
      Reader text, Puzzle puzzle, ReadingOptions options, Supplier<Replay> replays) {
    source = new AnswerSource(text);
    this.puzzle = puzzle;
    this.options = options;
    this.replays = replays;
  }

  public static Reading read(
      Reader text, Puzzle puzzle, ReadingOptions options, Supplier<Replay> replays)
      throws IOException {
    AnswerReader reader = new AnswerReader(text, puzzle, options, replays);
    Reading reading = reader.readHead();
    while (!reader.isOver && reader.source.hasMore()) {
      reading = later(reading, reader.readHead());
    }
    return reading;
  }

  /**
   * A long attempt is no longer at hand to compare with. So if it reached the goal, moves after it
   * could be a recap as well as a new attempt; if not, they could be a correction of it.
   */
  private static Reading later(Reading earlier, Reading later) {
    if (earlier.firstLine() == 0 || later.firstLine() == 0) {
      return earlier.firstLine() == 0 ? later : earlier;
    }
    String lines = "lines " + earlier.firstLine() + " to " + earlier.lastLine();
    if (!later.isSolved() && (earlier.isSolved() || later.replay().legalMoves() == 0)) {
      Fault doubt =
          Fault.unreadable(
              later.firstLine(),
              "more moves follow the long attempt on " + lines + "; keep only the answer");
      return earlier.fault() == null ? earlier.withFault(doubt) : earlier;
    }
    return later.withNotes(List.of(lines + " were taken for a draft"));
  }

  private Reading readHead() throws IOException {
    long firstLine = source.line();
    String head = source.head();
    VisibleText text = new VisibleText(isHidden ? "<think>" + head : head);
    isHidden = text.endsHidden();
    isOver = text.isClosed();
    String visible = text.text();
    Function<ReadingOptions, Scan> scanner =
        chosen -> EventScanner.scan(visible, firstLine, puzzle, chosen);
    Scan scan = scanner.apply(options);
    Choice choice = Choice.of(scan, puzzle, options);
    Attempt answer = choice.answer();
    Advice advice = new Advice(scan, answer, puzzle, options, scanner);
    if (answer.moves().isEmpty()) {
      otherText += head.length();
      LongAnswer.checkOtherText(otherText);
      Fault fault =
          answer.broken() == null ? advice.ifNotEmpty(text) : Fault.broken(answer.broken());
      return Reading.withoutLines(replays.get(), options, fault);
    }
    PegNaming naming = answer.naming();
    Fault doubt = advice.doubt();
    if (naming == null || doubt != null) {
      isOver = true;
      return Reading.withoutLines(replays.get(), options, doubt);
    }
    LOG.trace(
        "the answer is the {} moves from line {} on, in the notation {}",
        answer.moves().size(),
        answer.moves().get(0).line(),
        answer.moves().get(0).notation());
    PlayedAttempt played = new PlayedAttempt(scan, choice, naming, options, replays.get());
    if (!isOver && !isHidden && source.hasMore()) {
      LOG.trace("it goes on as a stream from line {}", source.line());
      isOver = !new LongAnswer(source, scan, choice, played, options).follow();
    }
    Reading reading = played.reading();
    List<String> notes = new ArrayList<>(advice.onDiskNumbers(reading.fault()));
    if (text.leavesTextOut()) {
      notes.add("only the <answer> block was read");
    }
    reading.notes().forEach(LOG::trace);
    return reading.withNotes(notes);
  }
}
