package hanoi.check.printout;

import com.google.common.collect.Comparators;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a sequence of positions as the moves between them, so it must see them in order. */
public final class PositionSequence implements Notation {
  private final Puzzle puzzle;
  private final int firstPeg;
  private final Comparator<Integer> order; // of a stack as it is written
  private Position last;

  private PositionSequence(Puzzle puzzle, int firstPeg, Comparator<Integer> order) {
    this.puzzle = puzzle;
    this.firstPeg = firstPeg;
    this.order = order;
    last = puzzle.start();
  }

  /** Null if no picture can be read. Stacks are bottom first, unless most are written top first. */
  public static @Nullable PositionSequence of(List<Line> lines, Puzzle puzzle, int firstPeg) {
    IntSummaryStatistics falls =
        lines.stream()
            .filter(Line::isPicture)
            .flatMap(line -> line.events().stream())
            .flatMap(picture -> ((Event.Picture) picture).stacks().stream())
            .mapToInt(stack -> stack.size() < 2 ? 0 : Integer.compare(stack.get(0), stack.get(1)))
            .summaryStatistics();
    Comparator<Integer> order =
        falls.getSum() < -1 ? Comparator.naturalOrder() : Comparator.reverseOrder();
    return falls.getCount() == 0 ? null : new PositionSequence(puzzle, firstPeg, order);
  }

  /** A line of pictures as moves. It stays a picture if it shows no change. */
  public Line read(Line pictures) {
    List<Event> events = new ArrayList<>();
    for (Event each : pictures.events()) {
      List<List<Integer>> stacks = ((Event.Picture) each).stacks();
      List<WrittenMove> move = stacks.isEmpty() ? List.of() : follow(stacks);
      if (move == null) {
        events.add(new Event.Broken(each.line(), pictures.words().text()));
      } else {
        move.forEach(found -> events.add(found.onLine(each.line())));
      }
    }
    return events.isEmpty() ? pictures : new Line(pictures.number(), pictures.words(), events);
  }

  /**
   * The move to the next position: none if nothing changed, and null if no one move leads there.
   */
  private @Nullable List<WrittenMove> follow(List<List<Integer>> stacks) {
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
    int offset = firstPeg - 1;
    return List.of(
        new WrittenMove(
            "positions", "", "" + disk, "" + (from + offset), "" + (pegOf[disk] + offset)));
  }

  @Override
  public List<WrittenMove> moves(Tokens words) {
    List<List<Integer>> stacks = new Pictures(puzzle).onOneLine(words);
    List<WrittenMove> move = stacks.size() == puzzle.pegs() ? follow(stacks) : null;
    return move == null ? List.of() : move;
  }
}
