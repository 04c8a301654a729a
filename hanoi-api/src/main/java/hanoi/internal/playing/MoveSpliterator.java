package hanoi.internal.playing;

import hanoi.api.Move;
import hanoi.api.MoveBlock;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.Spliterators;
import java.util.function.Consumer;

/**
 * Turns a solution, which pushes its moves, into a source from which a stream can pull them. It
 * asks for one stretch at a time, each twice as long as the last up to a bound.
 */
public final class MoveSpliterator extends Spliterators.AbstractSpliterator<Move> {
  private static final int FIRST_STRETCH = 64;
  private static final int LONGEST_STRETCH = 1 << 18;

  private final Solution solution;
  private MoveBlock stretch = MoveBlock.builder().build();
  private int taken; // of the stretch
  private int asked; // a stretch that is shorter than this is the last
  private BigInteger fetched = BigInteger.ZERO;

  public MoveSpliterator(Solution solution) {
    super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
    this.solution = solution;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Move> action) {
    if (taken == asked) {
      fetch();
    }
    if (taken == stretch.size()) {
      return false;
    }
    action.accept(new Move(stretch.disk(taken), stretch.from(taken), stretch.to(taken++)));
    return true;
  }

  @Override
  public void forEachRemaining(Consumer<? super Move> action) {
    if (asked > 0) {
      super.forEachRemaining(action);
      return;
    }
    asked = FIRST_STRETCH; // the empty stretch is now the last
    solution.play((disk, from, to) -> action.accept(new Move(disk, from, to)));
  }

  private void fetch() {
    // A jump takes time linear in the disks, so a stretch must be allowed to be as long.
    int longest = Math.max(LONGEST_STRETCH, solution.start().disks());
    asked = Math.min(longest, Math.max(FIRST_STRETCH, 2 * asked));
    MoveBlock.Builder moves = MoveBlock.builder();
    solution.play(fetched, BigInteger.valueOf(asked), moves);
    stretch = moves.build();
    taken = 0;
    fetched = fetched.add(BigInteger.valueOf(stretch.size()));
  }
}
