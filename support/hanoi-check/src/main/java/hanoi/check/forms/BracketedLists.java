package hanoi.check.forms;

import hanoi.check.notation.AnswerText;
import hanoi.check.notation.LineText;
import java.util.List;

/**
 * A list in square brackets, anywhere in the text and over any number of lines.
 *
 * <pre>
 * So the answer is moves = [[1, 3], [1, 2], [3, 2]].
 * </pre>
 */
final class BracketedLists implements Form {
  @Override
  public List<Candidate> find(AnswerText text, List<Candidate> earlier, Replayer replayer) {
    Replayer named = replayer.usingNamesOf(text.longestList());
    return text.lists.stream()
        .map(list -> named.replay(list, Candidate.Origin.LIST, LineText::knownMoves))
        .toList();
  }
}
