package hanoi.check.notation;

import com.google.common.collect.Comparators;
import com.google.common.collect.LinkedHashMultiset;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.io.puzzle.PegNames;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads positions as the moves between them, so it must see them in order. */
public final class PositionTracker implements Notation {
  private final Puzzle puzzle;
  private final ReadingOptions options;
  private final Comparator<Integer> order;
  private Position last;

  /** Starts at the puzzle's start. Takes the order in which a stack's disks are written. */
  public PositionTracker(Puzzle puzzle, ReadingOptions options, Comparator<Integer> order) {
    this.puzzle = puzzle;
    this.options = options;
    this.order = order;
    last = puzzle.start();
  }

  /**
   * The peg under each label; none if the labels name no pegs, and so the stacks stand in order.
   */
  private List<Integer> pegsOf(List<String> labels) {
    PegNaming naming = PegNaming.of(LinkedHashMultiset.create(labels), options, puzzle);
    List<Integer> pegs =
        labels.stream().filter(naming::exists).map(naming::peg).distinct().toList();
    return pegs.size() == labels.size() ? pegs : List.of();
  }

  /**
   * The move to the next position: none if nothing changed, and null if no one move leads there.
   */
  public @Nullable List<WrittenMove> follow(List<List<Integer>> stacks, List<String> labels) {
    List<Integer> pegs = labels.size() == stacks.size() ? pegsOf(labels) : List.of();
    int[] pegOf = new int[puzzle.disks() + 1];
    for (int i = 0; i < stacks.size(); i++) {
      for (int disk : stacks.get(i)) {
        pegOf[disk] = pegs.isEmpty() ? i + 1 : pegs.get(i);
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
    PegNames names = options.names();
    return List.of(
        WrittenMove.named("positions", "" + disk, names.of(from), names.of(pegOf[disk])));
  }

  /** For the rest of a long answer, which must have each position on one line. */
  @Override
  public List<WrittenMove> moves(LineText line) {
    Stacks found = Stacks.in(line.tokens, puzzle.pegs());
    List<WrittenMove> move =
        Stacks.arePosition(found.disks(), puzzle) ? follow(found.disks(), found.labels()) : null;
    return move == null ? List.of() : move;
  }
}
