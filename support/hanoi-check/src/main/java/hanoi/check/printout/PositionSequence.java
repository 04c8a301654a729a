package hanoi.check.printout;

import com.google.common.collect.Comparators;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Notation;
import hanoi.check.event.ParsedLine;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a sequence of positions as the moves between them. */
public final class PositionSequence implements Notation {
  private final Puzzle puzzle;
  private final int firstPeg;
  private final Comparator<Integer> order; // of a stack as it is written
  private Position last;

  /** Stacks are written bottom first, unless those of the pictures given are mostly top first. */
  public PositionSequence(Puzzle puzzle, int firstPeg, List<Event.Picture> pictures) {
    this.puzzle = puzzle;
    this.firstPeg = firstPeg;
    int falling =
        pictures.stream()
            .flatMap(picture -> picture.stacks().stream())
            .filter(stack -> stack.size() > 1)
            .mapToInt(stack -> Integer.compare(stack.get(0), stack.get(1)))
            .sum();
    order = falling < -1 ? Comparator.naturalOrder() : Comparator.reverseOrder();
    last = puzzle.start();
  }

  /** A line of pictures as moves. It stays a picture if it shows no change. */
  public ParsedLine read(ParsedLine pictures) {
    List<Event> events = new ArrayList<>();
    for (Event each : pictures.events()) {
      List<List<Integer>> stacks = ((Event.Picture) each).stacks();
      List<WrittenMove> move = stacks.isEmpty() ? List.of() : follow(stacks, each.line());
      events.addAll(
          move == null ? List.of(new Event.Broken(each.line(), pictures.line().text())) : move);
    }
    return events.isEmpty() ? pictures : new ParsedLine(pictures.line(), events);
  }

  /**
   * The move to the next position: none if nothing changed, and null if no one move leads there.
   */
  private @Nullable List<WrittenMove> follow(List<List<Integer>> stacks, long line) {
    int[] pegOf = new int[puzzle.disks() + 1];
    for (int peg = 1; peg <= stacks.size(); peg++) {
      for (int disk : stacks.get(peg - 1)) {
        pegOf[disk] = peg;
      }
    }
    int[] moved =
        IntStream.rangeClosed(1, puzzle.disks())
            .filter(disk -> last.pegOf(disk) != pegOf[disk])
            .toArray();
    boolean isStacked = stacks.stream().allMatch(stack -> Comparators.isInOrder(stack, order));
    if (moved.length != 1) {
      return moved.length == 0 && isStacked ? List.of() : null;
    }
    int disk = moved[0];
    int from = last.pegOf(disk);
    boolean meetsSmaller =
        IntStream.range(1, disk)
            .anyMatch(smaller -> pegOf[smaller] == from || pegOf[smaller] == pegOf[disk]);
    if (!isStacked && !meetsSmaller) {
      return null; // the move does not explain why a disk lies on a smaller one
    }
    Position.Builder next = Position.builder(puzzle.disks(), puzzle.pegs());
    for (int each = puzzle.disks(); each > 0; each--) {
      next.put(each, pegOf[each]);
    }
    last = next.build();
    return List.of(
        new WrittenMove(
            line,
            "positions",
            "",
            "",
            "" + disk,
            "" + (from - 1 + firstPeg),
            "" + (pegOf[disk] - 1 + firstPeg)));
  }

  @Override
  public List<WrittenMove> moves(Line line) {
    List<List<Integer>> stacks = Pictures.onOneLine(line, puzzle);
    List<WrittenMove> move = stacks.size() == puzzle.pegs() ? follow(stacks, line.number()) : null;
    return move == null ? List.of() : move;
  }

  @Override
  public boolean isRepeatable() {
    return false;
  }
}
