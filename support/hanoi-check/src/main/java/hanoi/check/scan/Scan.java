package hanoi.check.scan;

import static java.util.stream.Collectors.toSet;

import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.LearnedPattern;
import hanoi.check.printout.PatternLearner;
import hanoi.check.printout.PositionSequence;
import java.util.List;
import java.util.Set;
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
  /** The shapes of the lines of moves, if most are followed by a picture, a counter or the like. */
  public Set<String> shapesIfDecorated() {
    List<Line> moves = lines.stream().filter(Line::isMoves).toList();
    long others =
        lines.stream()
            .filter(
                line ->
                    line.isPicture() || (line.isUnknown() && !NonMoveLine.isBlank(line.words())))
            .count();
    return moves.size() > 2
            && 3 * others >= 2L * moves.size()
            && !(notation instanceof PositionSequence)
        ? moves.stream().map(line -> line.words().shape()).collect(toSet())
        : Set.of();
  }
}
