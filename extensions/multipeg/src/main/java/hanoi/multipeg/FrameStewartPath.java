package hanoi.multipeg;

import hanoi.api.Count;
import hanoi.api.JumpingSolution;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** A tower's Frame-Stewart solution, as a stack of the transfers that remain. */
final class FrameStewartPath extends JumpingSolution {
  /**
   * The task of moving the disks from {@code smallest} to {@code largest}. {@code spares} has a bit
   * for each spare peg that they may use.
   */
  private record Transfer(int smallest, int largest, int from, int to, long spares) {
    int disks() {
      return largest - smallest + 1;
    }

    BigInteger moves() {
      return FrameStewartNumbers.moves(disks(), Long.bitCount(spares) + 2);
    }

    /** Pushes the three steps of this transfer, so that the first step is on top. */
    void splitOnto(Deque<Transfer> stack) {
      int rest = smallest + FrameStewartNumbers.parked(disks(), Long.bitCount(spares) + 2);
      int park = Long.numberOfTrailingZeros(spares) + 1;
      long others = spares & ~bit(park);
      stack.push(new Transfer(smallest, rest - 1, park, to, others | bit(from)));
      stack.push(new Transfer(rest, largest, from, to, others));
      stack.push(new Transfer(smallest, rest - 1, from, park, others | bit(to)));
    }
  }

  private final Transfer whole;

  FrameStewartPath(Position start, int to) {
    super(start);
    int from = start.pegOfLargest();
    long spares = (-1L >>> (Long.SIZE - start.pegs())) & ~bit(from) & ~bit(to);
    whole = new Transfer(1, from == to ? 0 : start.disks(), from, to, spares);
  }

  private static long bit(int peg) {
    return 1L << (peg - 1);
  }

  @Override
  public Count count() {
    return Count.of(whole.moves());
  }

  /**
   * Frame-Stewart is proven on four pegs. With more pegs than disks it is the shortest too: the
   * largest disk moves once and every other disk twice, and no disk can do with less.
   */
  @Override
  public Optimality optimality() {
    return start().pegs() == 4 || whole.disks() < start().pegs()
        ? Optimality.PROVEN
        : Optimality.PRESUMED;
  }

  @Override
  protected void playAfter(BigInteger moves, MoveSink sink) {
    Deque<Transfer> stack = remainingAfter(moves);
    while (!stack.isEmpty()) {
      Transfer next = stack.pop();
      if (next.disks() == 1) {
        sink.move(next.smallest, next.from, next.to);
      } else if (next.disks() > 1) {
        next.splitOnto(stack);
      }
    }
  }

  /** A disk lies where its next transfer takes it from, or else on the goal. */
  @Override
  protected Position jumpTo(BigInteger moves) {
    Position start = start();
    Deque<Transfer> stack = remainingAfter(moves);
    byte[] pegOf = new byte[start.disks() + 1];
    Arrays.fill(pegOf, (byte) whole.to);
    stack
        .descendingIterator()
        .forEachRemaining(it -> Arrays.fill(pegOf, it.smallest, it.largest + 1, (byte) it.from));
    Position.Builder position = Position.builder(start.disks(), start.pegs());
    for (int disk = start.disks(); disk > 0; disk--) {
      position.put(disk, pegOf[disk]);
    }
    return position.build();
  }

  private Deque<Transfer> remainingAfter(BigInteger moves) {

    Deque<Transfer> stack = new ArrayDeque<>(List.of(whole));
    for (BigInteger left = moves; left.signum() > 0; ) {
      Transfer next = stack.pop();
      BigInteger length = next.moves();
      if (length.compareTo(left) <= 0) {
        left = left.subtract(length);
      } else {
        next.splitOnto(stack);
      }
    }
    return stack;
  }
}
