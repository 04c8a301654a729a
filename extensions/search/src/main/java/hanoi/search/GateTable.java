package hanoi.search;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import hanoi.api.Rules;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The distances between the gates of the k smallest disks on four pegs, under some rules.
 * Immutable.
 *
 * <p>A larger disk can move between a pair of pegs only while all k stand on the two other pegs.
 * Such a position of theirs is a <em>gate</em>, and each pair has 2^k among their 4^k positions.
 * Gate number {@code pair * 2^k + split} has each disk on the first or the second of those other
 * pegs, as its bit in {@code split} says.
 */
final class GateTable {
  /** A pair's gates must fill whole words of {@link Lanes}. */
  static final int MIN_DISKS = 3;

  /** Each further disk takes four times the memory, and eight times as long to fill. */
  static final int MAX_DISKS = 11;

  /** Tables are kept for further searches, until they take this much. */
  private static final long MAX_KEPT_BYTES = 256 << 20;

  private record Key(Rules rules, int disks) {}

  private static final Map<Key, GateTable> KEPT = new HashMap<>();

  final FourPegs moves;
  final int disks;
  final Lanes lanes;
  private final int[] positions; // by gate
  private final long[][] rows; // by gate: its distance to each gate

  private GateTable(FourPegs moves, int disks) {
    this.moves = moves;
    this.disks = disks;
    lanes = lanesFor(moves);
    positions = new int[moves.pairs() << disks];
    for (int gate = 0; gate < positions.length; gate++) {
      for (int i = 0; i < disks; i++) {
        positions[gate] |= moves.peg(gate >> disks, 2 + ((gate >> i) & 1)) << (2 * i);
      }
    }
    rows = new long[positions.length][];
    fillRows();
  }

  static synchronized GateTable of(FourPegs moves, int disks) {
    Key key = new Key(moves.rules, disks);
    if (!KEPT.containsKey(key)
        && KEPT.values().stream().mapToLong(table -> bytes(table.moves, table.disks)).sum()
            > MAX_KEPT_BYTES) {
      KEPT.clear();
    }
    return KEPT.computeIfAbsent(key, any -> new GateTable(moves, disks));
  }

  /**
   * A lane must hold the sum of two distances. Under the standard rules ten disks are at most 50
   * moves apart; under the slowest rules, eleven are some thousands.
   */
  private static Lanes lanesFor(FourPegs moves) {
    return moves.rules.isStandard() ? Lanes.NARROW : Lanes.WIDE;
  }

  static long bytes(FourPegs moves, int disks) {
    long gates = (long) moves.pairs() << disks;
    return gates * gates / lanesFor(moves).perWord * Long.BYTES;
  }

  int position(int gate) {
    return positions[gate];
  }

  /** The distances from a gate to each gate. The caller must not change them. */
  long[] row(int gate) {
    return rows[gate];
  }

  /** The distances from any position of the small disks to each gate. */
  long[] rowFrom(int position) {
    return pick(distancesFrom(position), positions);
  }

  /**
   * The distance from the first gate to the farthest gate. It is an estimate of how long crossing a
   * room takes.
   */
  int reach() {
    return IntStream.range(0, positions.length)
        .map(gate -> lanes.get(rows[0], gate))
        .max()
        .orElseThrow();
  }

  /**
   * Fills the table. Renaming the pegs changes no distance, as long as it keeps the rules. So the
   * gates that can be renamed into each other, up to 24 of them, share one search.
   */
  private void fillRows() {
    List<int[]> renamings = moves.symmetries().stream().map(this::renamedGates).toList();
    IntFunction<int[]> toLeast =
        gate -> Collections.min(renamings, comparingInt(renamed -> renamed[gate]));
    IntStream.range(0, positions.length)
        .boxed()
        .collect(groupingBy(gate -> toLeast.apply(gate)[gate]))
        .entrySet()
        .stream()
        .toList()
        .parallelStream()
        .forEach(
            alike -> {
              char[] distances = distancesFrom(alike.getKey());
              alike.getValue().forEach(gate -> rows[gate] = pick(distances, toLeast.apply(gate)));
            });
  }

  /** Each gate's position, once each peg has its new name. */
  private int[] renamedGates(int[] newName) {
    int[] renamed = new int[positions.length];
    for (int gate = 0; gate < positions.length; gate++) {
      for (int i = 0; i < disks; i++) {
        renamed[gate] |= newName[(positions[gate] >> (2 * i)) & 3] << (2 * i);
      }
    }
    return renamed;
  }

  /** Packs the distances of the wanted positions into a row. */
  private long[] pick(char[] levels, int[] wanted) {
    long[] row = new long[wanted.length / lanes.perWord];
    for (int gate = 0; gate < wanted.length; gate++) {
      lanes.put(row, gate, levels[wanted[gate]] - 1);
    }
    return row;
  }

  /** By position: 1 + its distance from the origin, by a plain breadth-first search. */
  private char[] distancesFrom(int origin) {
    char[] levels = new char[1 << (2 * disks)];
    int[] queue = new int[levels.length];
    queue[0] = origin;
    levels[origin] = 1;
    for (int expanded = 0, reached = 1; expanded < reached; expanded++) {
      int here = queue[expanded];
      for (int pair = 0; pair < moves.pairs(); pair++) {
        int there = moves.move(here, disks, pair);
        if (levels[there] == 0) {
          levels[there] = (char) (levels[here] + 1);
          queue[reached++] = there;
        }
      }
    }
    return levels;
  }
}
