package hanoi.check.answer;

import hanoi.api.Puzzle;
import hanoi.check.attempt.Attempt;
import hanoi.check.attempt.Choice;
import hanoi.check.event.WrittenMove;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Reading;
import hanoi.check.replay.Replay;
import hanoi.check.scan.EventScanner;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;

/** What the reader makes of a text: moves such as "13", or "2:13" where a disk is named. */
final class ChosenMoves {
  private ChosenMoves() {}

  static Reading reading(String text, Puzzle puzzle) {
    Distances none = new Distances(puzzle, any -> List.of());
    try {
      return AnswerReader.read(
          new StringReader(text),
          puzzle,
          ReadingOptions.NONE,
          () -> new Replay(none, Replay.Recording.NOTHING));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Reading reading(String text) {
    return reading(text, Puzzle.tower(2));
  }

  /** The moves of an answer to two disks, and then anything unreadable, as in "broken-entry@3". */
  static String of(String text) {
    Puzzle puzzle = Puzzle.tower(2);
    String visible = new VisibleText(text).text();
    Attempt attempt =
        Choice.of(
                EventScanner.scan(visible, 1, puzzle, ReadingOptions.NONE),
                puzzle,
                ReadingOptions.NONE)
            .answer();
    StringJoiner all = new StringJoiner(" ");
    for (WrittenMove move : attempt.moves()) {
      String disk = move.disk().isEmpty() && !attempt.leadsAreSteps() ? move.lead() : move.disk();
      all.add(
          (disk.isEmpty() ? "" : disk + ":") + attempt.peg(move.from()) + attempt.peg(move.to()));
    }
    Fault fault = reading(text).fault();
    if (attempt.broken() != null) {
      all.add("broken-entry@" + attempt.broken().line());
    } else if (fault != null && !fault.isAtMove()) {
      all.add(fault.reason());
    }
    return all.toString();
  }
}
