package hanoi.bigcount;

import hanoi.api.Count;
import hanoi.api.JumpingSolution;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import java.math.BigInteger;

/** A tower's solution by the textbook recursion, with the calls kept in an array. */
final class StackedRecursion extends JumpingSolution {
  /**
   * The moves of this many disks are recorded as a block. That is long enough to be cheap for each
   * move, and takes under a millisecond to record.
   */
  private static final int BLOCK_DISKS = 10;

  private final int target;
  private final int moving; // the disks that move: all of them, or none

  StackedRecursion(Position start, int target) {
    super(start);
    this.target = target;
    moving = start.pegOfLargest() == target ? 0 : start.disks();
  }

  @Override
  public Count count() {
    return new MersenneCount(moving);
  }

  @Override
  public Optimality optimality() {
    return Optimality.PROVEN;
  }

  @Override
  protected void playAfter(BigInteger skip, MoveSink sink) {
    Stack stack = new Stack(moving, start().pegOfLargest(), target);
    while (skip.signum() > 0 && stack.disks > skip.getLowestSetBit()) {
      stack.enterHalf(skip.testBit(stack.disks - 1));
    }
    stack.play(moving > BLOCK_DISKS, sink);
  }

  @Override
  protected Position jumpTo(BigInteger moves) {
    Stack stack = new Stack(moving, start().pegOfLargest(), target);
    Position.Builder position = Position.builder(moving, 3);
    while (stack.disks > 0) {
      boolean moved = moves.testBit(stack.disks - 1);
      position.put(stack.disks, moved ? stack.to : stack.from);
      stack.enterHalf(moved);
    }
    return position.build();
  }

  /**
   * The current call, which moves {@code disks} from {@code from} to {@code to}, and its callers.
   */
  private static final class Stack {
    private final int[] waiting; // calls still in their first half: disks << 4 | from << 2 | to
    private int depth;
    private int disks;
    private int from;
    private int to;

    Stack(int disks, int from, int to) {
      waiting = new int[disks];
      this.disks = disks;
      this.from = from;
      this.to = to;
    }

    /** Makes the first or the second recursive call of the current call. */
    void enterHalf(boolean second) {
      int spare = 6 - from - to;
      if (second) {
        from = spare;
      } else {
        waiting[depth++] = disks << 4 | from << 2 | to;
        to = spare;
      }
      disks--;
    }

    void play(boolean inBlocks, MoveSink sink) {
      MoveBlock[] blocks = new MoveBlock[16]; // by from << 2 | to; filled on first use
      while (disks > 0 || depth > 0) {
        if (inBlocks && disks == BLOCK_DISKS) {
          int pegs = from << 2 | to;
          if (blocks[pegs] == null) {
            MoveBlock.Builder block = MoveBlock.builder();
            new Stack(disks, from, to).play(false, block);
            blocks[pegs] = block.build();
          }
          sink.moveAll(blocks[pegs]);
          disks = 0;
        } else if (disks > 0) {
          enterHalf(false);
        } else {
          int call = waiting[--depth];
          disks = call >> 4;
          from = (call >> 2) & 3;
          to = call & 3;
          sink.move(disks, from, to);
          enterHalf(true);
        }
      }
    }
  }
}
