package hanoi.check.scan;

import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.LearnedPattern;
import hanoi.check.printout.PatternLearner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a text says.
 *
 * @param lines each line with what was found in it
 * @param notation reads any further line as these were read
 * @param learned the wordings that were learned or handed in, the main one first
 * @param guess where the main wording came from, if it was learned from this text
 * @param titles a first or last move whose line could be a title instead, as in "Goal: A -> C"
 */
public record Scan(
    List<Line> lines,
    List<Event> events,
    Notation notation,
    List<LearnedPattern> learned,
    @Nullable PatternLearner guess,
    List<WrittenMove> titles) {
  /** Whether most moves are followed by something else, such as a picture or a counter. */
  public boolean isDecorated() {
    long moves = lines.stream().filter(Line::isMoves).count();
    long others =
        lines.stream()
            .filter(
                line ->
                    line.isPicture() || (line.isUnknown() && !NonMoveLine.isBlank(line.words())))
            .count();
    return moves > 2 && 3 * others >= 2 * moves;
  }
}
