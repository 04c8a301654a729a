package hanoi.search;

import hanoi.api.MoveSink;
import hanoi.api.Puzzle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plain breadth-first search from both ends, which finds a near goal before any table is built.
 * If its budget runs out, another finder takes over.
 */
final class NearSearch implements PathFinder {
  /**
   * The most positions to visit. This many take a few milliseconds, and on four pegs find paths of
   * more than ten moves.
   */
  private static final int BUDGET = 1 << 11;

  /** The search from one end. It maps each position that it has reached to the position before. */
  private static final class Side {
    final Map<Long, Long> cameFrom = new HashMap<>();
    final boolean isBackwards;
    List<Long> front;

    Side(long end, boolean isBackwards) {
      this.isBackwards = isBackwards;
      cameFrom.put(end, end);
      front = List.of(end);
    }

    /** From a position back to this side's end. */
    List<Long> trail(long position) {
      List<Long> trail = new ArrayList<>(List.of(position));
      for (long here = position; cameFrom.getOrDefault(here, here) != here; trail.add(here)) {
        here = cameFrom.getOrDefault(here, here);
      }
      return trail;
    }
  }

  private final Puzzle puzzle;
  private final Packing packing;
  private final PathFinder far;
  private @Nullable List<Long> path; // once it has searched; empty if the goal is not near

  /** The puzzle's start must differ from its goal. */
  NearSearch(Puzzle puzzle, PathFinder far) {
    this.puzzle = puzzle;
    this.far = far;
    packing = new Packing(puzzle.pegs());
  }

  @Override
  public int distance() {
    return path().isEmpty() ? far.distance() : path().size() - 1;
  }

  @Override
  public boolean isQuick() {
    return !path().isEmpty();
  }

  @Override
  public void play(MoveSink sink) {
    List<Long> positions = path();
    if (positions.isEmpty()) {
      far.play(sink);
    }
    for (int i = 1; i < positions.size(); i++) {
      packing.playMove(positions.get(i - 1), positions.get(i), sink);
    }
  }

  @Override
  public int leastSoFar() {
    return far.leastSoFar();
  }

  private List<Long> path() {
    path = path == null ? search() : path;
    return path;
  }

  /**
   * The sides advance a whole move at a time, so the first position they share is on a shortest
   * path.
   */
  private List<Long> search() {
    Side forward = new Side(packing.pack(puzzle.start()), false);
    Side backward = new Side(packing.pack(puzzle.goal()), true);
    while (true) {
      Side side = forward.front.size() <= backward.front.size() ? forward : backward;
      Side other = side == forward ? backward : forward;
      List<Long> next = new ArrayList<>();
      for (long here : side.front) {
        for (long there : neighbours(here, side.isBackwards)) {
          if (side.cameFrom.putIfAbsent(there, here) == null) {
            next.add(there);
          }
          if (other.cameFrom.containsKey(there)) {
            List<Long> found = forward.trail(there);
            Collections.reverse(found);
            found.addAll(backward.trail(there).stream().skip(1).toList());
            return found;
          }
        }
        if (forward.cameFrom.size() + backward.cameFrom.size() > BUDGET) {
          return List.of();
        }
      }
      side.front = next;
    }
  }

  private List<Long> neighbours(long position, boolean isBackwards) {
    List<Long> found = new ArrayList<>();
    BitSet taken = new BitSet(); // the pegs that hold this disk or a smaller one
    for (int disk = 1; disk <= puzzle.disks() && taken.cardinality() < puzzle.pegs() - 1; disk++) {
      int from = packing.pegOf(disk, position);
      if (!taken.get(from)) {
        taken.set(from);
        for (int to = taken.nextClearBit(1); to <= puzzle.pegs(); to = taken.nextClearBit(to + 1)) {
          if (isBackwards ? puzzle.rules().allows(to, from) : puzzle.rules().allows(from, to)) {
            found.add(packing.moved(position, disk, to));
          }
        }
      }
    }
    return found;
  }
}
