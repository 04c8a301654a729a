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
  private record WrittenPosition(Line line, List<List<Integer>> stacks, List<String> labels) {}

  @Override
  public List<Candidate> find(AnswerText text, List<Candidate> earlier, Replayer replayer) {
    boolean mayHavePositions = earlier.isEmpty() && replayer.options().pattern() == null;
    List<WrittenPosition> positions =
        mayHavePositions ? positions(text, replayer.puzzle()) : List.of();
    if (positions.isEmpty()) {
      return List.of();
    }
    PositionTracker tracker =
        new PositionTracker(replayer.puzzle(), replayer.options(), orderInStacks(positions));
    List<Entry> entries = new ArrayList<>();
    Line unreachable = null;
    for (WrittenPosition position : positions) {
      List<WrittenMove> move = tracker.follow(position.stacks, position.labels);
      if (move == null) {
        unreachable = position.line;
        break;
      }
      move.forEach(made -> entries.add(new Entry(made, position.line)));
    }
    Passage.End end = unreachable == null ? Passage.End.COMPLETE : Passage.End.BROKEN;
    Passage passage = new Passage(positions.get(0).line, entries, end, unreachable, List.of());
    boolean isOnlyStartAmongText =
        entries.isEmpty() && passage.stop() == null && text.lines.size() > positions.size();
    return isOnlyStartAmongText
        ? List.of()
        : List.of(replayer.replay(passage, Candidate.Origin.POSITIONS, tracker));
  }

  /** Stacks are written bottom first, unless most of them show otherwise. */
  private static Comparator<Integer> orderInStacks(List<WrittenPosition> positions) {
    int rises =
        positions.stream()
            .flatMap(position -> position.stacks.stream())
            .mapToInt(stack -> stack.size() < 2 ? 0 : Integer.compare(stack.get(1), stack.get(0)))
            .sum();
    return rises > 1 ? Comparator.naturalOrder() : Comparator.reverseOrder();
  }

  /**
   * The positions in a text. There are none if some stack is no part of a position, or if another
   * line could be a move.
   */
  private static List<WrittenPosition> positions(AnswerText text, Puzzle puzzle) {
    List<WrittenPosition> positions = new ArrayList<>();
    WrittenPosition open = null;
    for (Line line : text.lines) {
      Stacks found = Stacks.in(line.tokens(), puzzle.pegs());
      if (found.disks().isEmpty()
          && (line.tokens().count(Token::isValue) > 1 || !line.text().knownMoves().isEmpty())) {
        return List.of();
      }
      for (int i = 0; i < found.disks().size(); i++) {
        open =
            open == null ? new WrittenPosition(line, new ArrayList<>(), new ArrayList<>()) : open;
        open.stacks.add(found.disks().get(i));
        if (!found.labels().isEmpty()) {
          open.labels.add(found.labels().get(i));
        }
        if (open.stacks.size() == puzzle.pegs()) {
          if (!Stacks.arePosition(open.stacks, puzzle)) {
            return List.of();
          }
          positions.add(open);
          open = null;
        }
      }
    }
    return open == null ? positions : List.of();
  }
}
