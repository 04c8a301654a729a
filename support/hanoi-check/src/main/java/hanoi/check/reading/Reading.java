package hanoi.check.reading;

import hanoi.api.Puzzle;
import hanoi.check.evidence.OtherLines;
import hanoi.check.forms.Candidate;
import hanoi.check.forms.Replayer;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineRange;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.replay.Replay;
import java.util.BitSet;
import java.util.List;

/**
 * The answer that was chosen in a text, with all that an objection may want to look at.
 *
 * @param candidates all that the forms found, in the order of the text; the answer is among them
 * @param otherLines the lines from which no candidate was read
 * @param lines the numbers of the lines of the answer's first and last move
 * @param moveCount how many moves the answer has
 * @param isLong whether the answer is too long to hold. The text and the answer then have only the
 *     first moves, followed by the lines after the last move.
 * @param notes what was passed over, in words
 */
public record Reading(
    TextReader reader,
    Candidate answer,
    List<Candidate> candidates,
    OtherLines otherLines,
    LineRange lines,
    long moveCount,
    boolean isLong,
    List<String> notes) {

  static Reading of(
      TextReader reader, Candidate answer, List<Candidate> candidates, List<String> notes) {
    OtherLines others = new OtherLines(reader.text, candidates, answer);
    return new Reading(
        reader,
        answer,
        candidates,
        others,
        answer.passage().lines(),
        answer.entries().size(),
        false,
        notes);
  }

  /** The reading of a long answer, once its last lines have been appended to the text. */
  public Reading whole(Candidate ended, Replay replay) {
    OtherLines others = new OtherLines(reader.text, candidates, ended);
    LineRange all = new LineRange(replay.firstLine(), replay.lastLine());
    return new Reading(reader, ended, candidates, others, all, replay.writtenMoves(), true, notes);
  }

  public AnswerText text() {
    return reader.text;
  }

  public Puzzle puzzle() {
    return reader.distances.puzzle();
  }

  public ReadingOptions options() {
    return reader.options;
  }

  /** The least number of moves if it is proven, or else 0. */
  public long provenLowerBound() {
    return reader.distances.provenLowerBound();
  }

  /** Replays other moves, whose pegs are named as in the answer if they can be. */
  public Candidate replay(List<Entry> entries) {
    return new Replayer(puzzle(), options(), answer.naming()).replay(entries);
  }

  /** The lines after the answer's first that no move was read from, dividers included. */
  public List<Line> unreadLinesAfterStart() {
    BitSet read = Candidate.linesOf(candidates);
    return text().between(answer.passage().start().index(), text().lines.size()).stream()
        .filter(line -> !read.get(line.index()))
        .toList();
  }
}
