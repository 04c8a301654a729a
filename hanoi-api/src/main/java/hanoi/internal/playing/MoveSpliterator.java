package hanoi.internal.playing;

import hanoi.api.Move;
import hanoi.api.MoveBlock;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.Spliterators;
import java.util.function.Consumer;

/**
 * Turns a solution, which pushes its moves, into a source from which a stream can pull them. It
 * fetches the moves in batches. Each batch is twice as long as the one before, up to a limit.
 */
public final class MoveSpliterator extends Spliterators.AbstractSpliterator<Move> {
  private static final int FIRST_BATCH = 64;
  private static final int LONGEST_BATCH = 1 << 18;

  private final Solution solution;
  private MoveBlock batch = MoveBlock.builder().build();
  private int taken; // how many moves of the batch the stream has had
  private int requested; // the size asked for; a shorter batch is the last
  private BigInteger fetched = BigInteger.ZERO;

  public MoveSpliterator(Solution solution) {
    super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
    this.solution = solution;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Move> action) {
    if (taken == requested) {
      fetch();
    }
    if (taken == batch.size()) {
      return false;
    }
    action.accept(new Move(batch.disk(taken), batch.from(taken), batch.to(taken++)));
    return true;
  }

  @Override
  public void forEachRemaining(Consumer<? super Move> action) {
    if (requested > 0) {
      super.forEachRemaining(action);
      return;
    }
    requested = FIRST_BATCH; // marks the end, since the empty batch is shorter than this
    solution.play((disk, from, to) -> action.accept(new Move(disk, from, to)));
  }

  private void fetch() {
    // Jumping to a batch takes a step for each disk. A batch of as many moves makes up for that.
    int longest = Math.max(LONGEST_BATCH, solution.start().disks());
    requested = Math.min(longest, Math.max(FIRST_BATCH, 2 * requested));
    MoveBlock.Builder moves = MoveBlock.builder();
    solution.play(fetched, BigInteger.valueOf(requested), moves);
    batch = moves.build();
    taken = 0;
    fetched = fetched.add(BigInteger.valueOf(batch.size()));
  }
}
