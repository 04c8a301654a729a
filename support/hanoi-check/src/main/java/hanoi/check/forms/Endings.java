package hanoi.check.forms;

import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.Passage;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import java.util.List;

/** Tells from the text after a passage of lines whether moves are missing at its end. */
final class Endings {
  private Endings() {}

  /**
   * The passage with a gap if "..." follows it, or cut off if the text stops within a further move.
   *
   * @param next the index of the line at which the next passage starts, or the number of lines
   * @param isSolved whether it solves the puzzle; a number after a solution is its count
   */
  static Passage after(Passage passage, AnswerText text, int next, boolean isSolved) {
    List<Line> following = text.between(passage.endIndex(), next);
    for (Line line : following) {
      if (line.text().isGap()
          || (line.text().label != null && line.tokens().last().is(Kind.ELLIPSIS))) {
        return passage.ending(Passage.End.GAP, line);
      }
    }
    if (!text.breaksOff || following.isEmpty() || next < text.lines.size()) {
      return passage;
    }
    LineText last = Last.of(following).text();
    boolean isCutOff =
        last.isStartOf(Last.of(passage.entries()).line().text())
            && !(isSolved && last.isLoneNumber());
    return isCutOff ? passage.ending(Passage.End.CUT_OFF, Last.of(following)) : passage;
  }
}
