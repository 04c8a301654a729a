package hanoi.variants;

import hanoi.api.Count;
import hanoi.api.JumpingSolution;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Plays the leg from the start to the goal, by splitting it into smaller legs. The legs in progress
 * wait on an explicit stack, since a recursion 10,000 calls deep would overflow the thread's stack.
 */
final class LegByLeg extends JumpingSolution {
  /** A leg of this many disks goes out as one block, of at most 3^8 moves. */
  private static final int BLOCK_DISKS = 8;

  private final Puzzle puzzle;
  private final Leg whole;
  private @Nullable Costs costs;

  LegByLeg(Puzzle puzzle) {
    super(puzzle.start());
    this.puzzle = puzzle;
    whole = new Leg(puzzle.disks(), Leg.START, Leg.GOAL);
  }

  /**
   * A leg in progress. Its largest disk rests on peg {@code route[part]} while the smaller disks
   * move.
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared, and never changed
  private record OpenLeg(Leg leg, int[] route, int part) {}

  private synchronized Costs costs() {
    if (costs == null) {
      costs = new Costs(puzzle);
    }
    return costs;
  }

  @Override
  public Count count() {
    return Count.of(costs().of(whole));
  }

  @Override
  public Optimality optimality() {
    return Optimality.PROVEN;
  }

  @Override
  protected void playAfter(BigInteger moves, MoveSink sink) {
    resume(descend(moves), BLOCK_DISKS, sink);
  }

  @Override
  protected Position jumpTo(BigInteger moves) {
    Position.Builder position = Position.builder(puzzle.disks(), 3);
    descend(moves)
        .descendingIterator()
        .forEachRemaining(open -> position.put(open.leg.disks(), open.route[open.part]));
    return position.build();
  }

  /** The legs that are open after some moves: one for each disk, the smallest on top. */
  private Deque<OpenLeg> descend(BigInteger moves) {

    Costs table = costs();
    Deque<OpenLeg> open = new ArrayDeque<>();
    BigInteger left = moves;
    for (Leg leg = whole; leg.disks() > 0; ) {
      int[] route = table.route(leg);
      int part = 0;
      while (left.signum() > 0 && left.compareTo(table.of(leg.part(route, part))) > 0) {
        left = left.subtract(table.of(leg.part(route, part++))).subtract(BigInteger.ONE);
      }
      open.push(new OpenLeg(leg, route, part));
      leg = leg.part(route, part);
    }
    return open;
  }

  /** Plays all that the open legs have left. Legs of {@code blockDisks} disks go out as blocks. */
  private void resume(Deque<OpenLeg> open, int blockDisks, MoveSink sink) {
    Costs table = costs();
    MoveBlock[] blocks = new MoveBlock[Leg.STOPS * Leg.STOPS];
    while (!open.isEmpty()) {
      OpenLeg done = open.pop();
      int next = done.part + 1;
      if (next < done.route.length) {
        sink.move(done.leg.disks(), done.route[done.part], done.route[next]);
        open.push(new OpenLeg(done.leg, done.route, next));
        Leg leg = done.leg.part(done.route, next);
        leg = begin(leg, leg.disks() >= blockDisks ? blockDisks : 0, table, open);
        if (leg.disks() > 0) {
          if (blocks[leg.stops()] == null) {
            blocks[leg.stops()] = block(leg, table);
          }
          sink.moveAll(blocks[leg.stops()]);
        }
      }
    }
  }

  /**
   * Pushes a leg, that leg's first part, and so on, until a part has only the given number of
   * disks. Returns that part.
   */
  private static Leg begin(Leg leg, int disks, Costs table, Deque<OpenLeg> open) {
    Leg first = leg;
    while (first.disks() > disks) {
      open.push(new OpenLeg(first, table.route(first), 0));
      first = first.part(table.route(first), 0);
    }
    return first;
  }

  private MoveBlock block(Leg leg, Costs table) {
    Deque<OpenLeg> open = new ArrayDeque<>();
    begin(leg, 0, table, open);
    MoveBlock.Builder moves = MoveBlock.builder();
    resume(open, 0, moves);
    return moves.build();
  }
}
