package hanoi.check.notation;

import com.google.common.collect.Comparators;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.text.Token;
import hanoi.io.puzzle.PegNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads positions as the moves between them, so it must see them in order. */
public final class Positions implements Notation {
  /** A position as it is written, and the line on which it starts. */
  private record Picture(Line line, List<List<Integer>> stacks, List<String> labels) {}

  private final Puzzle puzzle;
  private final PegNames names;
  private final Function<List<String>, List<Integer>> pegsOfLabels;
  private Comparator<Integer> order = Comparator.reverseOrder(); // of a stack as it is written
  private Position last;

  /**
   * Starts at the puzzle's start.
   *
   * @param names what the moves are to call the pegs
   * @param pegsOfLabels the peg under each label of a position; none if they stand in order
   */
  public Positions(
      Puzzle puzzle, PegNames names, Function<List<String>, List<Integer>> pegsOfLabels) {
    this.puzzle = puzzle;
    this.names = names;
    this.pegsOfLabels = pegsOfLabels;
    last = puzzle.start();
  }

  /** Null unless the page's stacks are positions, and none of its other lines could be a move. */
  public @Nullable Passage read(Page page) {
    List<Picture> pictures = pictures(page);
    if (pictures.isEmpty()) {
      return null;
    }
    int rises =
        pictures.stream()
            .flatMap(picture -> picture.stacks.stream())
            .mapToInt(stack -> stack.size() < 2 ? 0 : Integer.compare(stack.get(1), stack.get(0)))
            .sum();
    order = rises > 1 ? Comparator.naturalOrder() : Comparator.reverseOrder();
    Line start = pictures.get(0).line;
    List<Entry> entries = new ArrayList<>();
    for (Picture picture : pictures) {
      List<WrittenMove> move = follow(picture.stacks, picture.labels);
      if (move == null) {
        return new Passage(start, true, entries, Passage.End.BROKEN, picture.line, List.of());
      }
      move.forEach(made -> entries.add(new Entry(made, picture.line, true)));
    }
    boolean isOnlyStartAmongText = entries.isEmpty() && page.lines.size() > pictures.size();
    return isOnlyStartAmongText
        ? null
        : new Passage(start, true, entries, Passage.End.COMPLETE, null, List.of());
  }

  private List<Picture> pictures(Page page) {
    List<Picture> pictures = new ArrayList<>();
    Picture open = null;
    for (Line line : page.lines) {
      Stacks found = Stacks.in(line.tokens(), puzzle.pegs());
      if (found.disks().isEmpty()
          && (line.tokens().count(Token::isValue) > 1 || !line.text().knownMoves.isEmpty())) {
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

  /**
   * The move to the next position: none if nothing changed, and null if no one move leads there.
   */
  private @Nullable List<WrittenMove> follow(List<List<Integer>> stacks, List<String> labels) {
    List<Integer> pegs = labels.size() == stacks.size() ? pegsOfLabels.apply(labels) : List.of();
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
    return List.of(
        WrittenMove.named("positions", "", "" + disk, names.of(from), names.of(pegOf[disk])));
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
