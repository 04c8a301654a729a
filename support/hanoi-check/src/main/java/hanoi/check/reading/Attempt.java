package hanoi.check.reading;

import hanoi.check.notation.Entry;
import hanoi.check.notation.Passage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A passage, played from the puzzle's start.
 *
 * @param naming null if the order of its pegs' names is not evident; then no move is legal
 * @param legalMoves how many of its entries come before the first illegal one
 * @param solves whether all are legal, and end on the goal
 */
public record Attempt(Passage passage, @Nullable PegNaming naming, int legalMoves, boolean solves) {
  public List<Entry> entries() {
    return passage.entries();
  }

  public boolean isLegal() {
    return legalMoves == entries().size();
  }
}
