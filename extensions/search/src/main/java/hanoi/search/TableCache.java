package hanoi.search;

import hanoi.api.MoveSink;
import hanoi.api.Puzzle;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps the latest tables, since checking answers asks for many paths to one goal. Thread-safe. */
final class TableCache {
  private static final int MAX_TABLES = 256;

  /**
   * The positions of all tables together: 32 MiB, at eight bytes each. The newest table is kept
   * whatever its size.
   */
  private static final long MAX_POSITIONS = 1 << 22;

  private final Map<Puzzle, DistanceTable> kept = new LinkedHashMap<>(); // oldest first
  private long positions;

  PathFinder pathFinder(Puzzle puzzle) {
    return new PathFinder() {
      @Override
      public int distance() {
        return table(puzzle).distance(puzzle.start());
      }

      @Override
      public void play(MoveSink sink) {
        table(puzzle).descend(puzzle.start(), sink);
      }
    };
  }

  private synchronized DistanceTable table(Puzzle puzzle) {
    Puzzle key = puzzle.startingFrom(puzzle.goal());
    DistanceTable table = kept.get(key);
    if (table == null) {
      Graph graph = new Graph(puzzle.disks(), puzzle.rules());
      positions += graph.size();
      Iterator<DistanceTable> oldest = kept.values().iterator();
      while (oldest.hasNext() && (kept.size() >= MAX_TABLES || positions > MAX_POSITIONS)) {
        positions -= oldest.next().size();
        oldest.remove();
      }
      try {
        table = new DistanceTable(graph, puzzle.goal());
      } finally {
        positions -= table == null ? graph.size() : 0; // the heap was too small
      }
      kept.put(key, table);
    }
    return table;
  }
}
