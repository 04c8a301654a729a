package hanoi.check.forms;

import hanoi.api.Puzzle;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.Passage;
import hanoi.check.notation.PositionTracker;
import hanoi.check.notation.Stacks;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The position after each move, in place of the moves. A position is one line, or a line for each
 * peg. The text must hold nothing else that could be a move.
 *
 * <pre>
 * [3, 2, 1] [] []
 * [3, 2] [] [1]
 * </pre>
 */
final class Positions implements Form {
  /** A position as it is written, and the line on which it starts. */
  private record Picture(Line line, List<List<Integer>> stacks, List<String> labels) {}

  @Override
  public List<Candidate> find(AnswerText text, List<Candidate> earlier, Replayer replayer) {
    boolean isOpen = earlier.isEmpty() && replayer.options().pattern() == null;
    List<Picture> pictures = isOpen ? pictures(text, replayer.puzzle()) : List.of();
    if (pictures.isEmpty()) {
      return List.of();
    }
    PositionTracker tracker =
        new PositionTracker(replayer.puzzle(), replayer.options(), orderInStacks(pictures));
    List<Entry> entries = new ArrayList<>();
    Line unreachable = null;
    for (Picture picture : pictures) {
      List<WrittenMove> move = tracker.follow(picture.stacks, picture.labels);
      if (move == null) {
        unreachable = picture.line;
        break;
      }
      move.forEach(made -> entries.add(new Entry(made, picture.line)));
    }
    Passage.End end = unreachable == null ? Passage.End.COMPLETE : Passage.End.BROKEN;
    Passage passage = new Passage(pictures.get(0).line, entries, end, unreachable, List.of());
    boolean isOnlyStartAmongText =
        entries.isEmpty() && passage.stop() == null && text.lines.size() > pictures.size();
    return isOnlyStartAmongText
        ? List.of()
        : List.of(replayer.replay(passage, Candidate.Origin.POSITIONS, tracker));
  }

  /** Stacks are written bottom first, unless most of them show otherwise. */
  private static Comparator<Integer> orderInStacks(List<Picture> pictures) {
    int rises =
        pictures.stream()
            .flatMap(picture -> picture.stacks.stream())
            .mapToInt(stack -> stack.size() < 2 ? 0 : Integer.compare(stack.get(1), stack.get(0)))
            .sum();
    return rises > 1 ? Comparator.naturalOrder() : Comparator.reverseOrder();
  }

  /**
   * None unless all the text's stacks form positions, and none of its other lines could be a move.
   */
  private static List<Picture> pictures(AnswerText text, Puzzle puzzle) {
    List<Picture> pictures = new ArrayList<>();
    Picture open = null;
    for (Line line : text.lines) {
      Stacks found = Stacks.in(line.tokens(), puzzle.pegs());
      if (found.disks().isEmpty()
          && (line.tokens().count(Token::isValue) > 1 || !line.text().knownMoves().isEmpty())) {
        return List.of();
      }
      for (int i = 0; i < found.disks().size(); i++) {
        open = open == null ? new Picture(line, new ArrayList<>(), new ArrayList<>()) : open;
        open.stacks.add(found.disks().get(i));
        if (!found.labels().isEmpty()) {
          open.labels.add(found.labels().get(i));
        }
        if (open.stacks.size() == puzzle.pegs()) {
          if (!Stacks.arePosition(open.stacks, puzzle)) {
            return List.of();
          }
          pictures.add(open);
          open = null;
        }
      }
    }
    return open == null ? pictures : List.of();
  }
}
