package hanoi.search;

import hanoi.api.MoveSink;
import hanoi.api.Position;

/**
 * Each position's distance to a goal, mod 3. Neighbours differ by at most one, so that is enough to
 * tell which of them are nearer.
 */
final class DistanceTable {
  private static final int UNSEEN = 0;

  private final Graph graph;
  private final int goal;
  private final long[] marks; // two bits a position: UNSEEN, or 1 + its distance mod 3

  private DistanceTable(Position goal) {
    graph = new Graph(goal.disks(), goal.pegs());
    this.goal = graph.indexOf(goal);
    marks = new long[(graph.size() >> 5) + 1];
  }

  static DistanceTable complete(Position goal) {
    DistanceTable table = new DistanceTable(goal);
    table.search(table.graph.size());
    return table;
  }

  /** Stops early, so it serves this start alone. */
  static DistanceTable reaching(Position start, Position goal) {
    DistanceTable table = new DistanceTable(goal);
    table.search(table.graph.indexOf(start));
    return table;
  }

  private void search(int wanted) {
    Frontier[] frontiers = {new Frontier(graph.size()), new Frontier(graph.size())};
    int[] neighbours = new int[graph.maxDegree()];
    visit(goal, 1, frontiers[0]);
    boolean more = true;
    for (int distance = 1; more && markOf(wanted) == UNSEEN; distance++) {
      Frontier next = frontiers[distance % 2];
      int mark = 1 + distance % 3;
      more =
          frontiers[1 - distance % 2].drain(
              position -> {
                int count = markOf(wanted) == UNSEEN ? graph.neighbours(position, neighbours) : 0;
                for (int i = 0; i < count; i++) {
                  visit(neighbours[i], mark, next);
                }
              });
    }
  }

  private void visit(int position, int mark, Frontier frontier) {
    if (markOf(position) == UNSEEN) {
      marks[position >> 5] |= (long) mark << (2 * position);
      frontier.add(position);
    }
  }

  private int markOf(int position) {
    return (int) (marks[position >> 5] >>> (2 * position)) & 3;
  }

  /** Plays a shortest path to the goal. */
  void descend(Position start, MoveSink sink) {
    int[] neighbours = new int[graph.maxDegree()];
    for (int here = graph.indexOf(start); here != goal; ) {
      int nearer = 1 + (markOf(here) + 1) % 3;
      int i = graph.neighbours(here, neighbours) - 1;
      while (markOf(neighbours[i]) != nearer) {
        i--;
      }
      int disk = graph.diskBetween(here, neighbours[i]);
      sink.move(disk, graph.pegOf(disk, here), graph.pegOf(disk, neighbours[i]));
      here = neighbours[i];
    }
  }
}
