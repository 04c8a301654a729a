package hanoi.search;

import java.util.function.IntConsumer;

/**
 * Finds a shortest distance on any number of pegs by breadth-first search from both ends. Every
 * move can be undone, so the next layer holds the neighbours of the current layer that are in
 * neither the current nor the previous layer. So no older layer is kept (frontier search; Korf and
 * others, 2005). Up to 64 positions are handled at once, as the bits of a word.
 */
final class LayerSearch {
  private final int pegs;
  private final int bits; // for each disk of a packed position
  private final SmallDisks small;

  LayerSearch(int pegs, int bits) {
    this.pegs = pegs;
    this.bits = bits;
    small = new SmallDisks(pegs, bits);
  }

  /** The search from one end. */
  private final class Front {
    Layer last = new Layer(0);
    Layer current = new Layer(1);
    int depth;

    Front(long origin) {
      current.add(origin >>> (bits * small.disks), small.setOf(origin));
    }
  }

  /** Takes two different positions. The meeting's bits above {@code disks} mean nothing. */
  Meeting meet(int disks, long from, long to, IntConsumer progress) {
    Front forward = new Front(from);
    Front backward = new Front(to);
    while (true) {
      // The smaller front advances, unless it is more than twice as deep as the other. Bisection
      // needs the two to meet well inside the path.
      boolean isForward =
          forward.depth <= 2 * backward.depth
              && (backward.depth > 2 * forward.depth
                  || forward.current.size() <= backward.current.size());
      Front front = isForward ? forward : backward;
      advance(front, Math.max(0, disks - small.disks));
      int distance = forward.depth + backward.depth;
      progress.accept(distance);
      long shared = sharedPosition(front.current, (isForward ? backward : forward).current);
      if (shared >= 0) {
        return distance == 1 ? new Meeting(1, from, to) : new Meeting(distance, shared, shared);
      }
    }
  }

  private void advance(Front front, int largeDisks) {
    Layer current = front.current;
    Layer next = new Layer(current.size() + current.size() / 2);
    for (int slot = 0; slot < current.capacity(); slot++) {
      if (current.wordAt(slot) != 0) {
        addNeighbours(current.placeAt(slot), current.wordAt(slot), largeDisks, next);
      }
    }
    for (int slot = 0; slot < next.capacity(); slot++) {
      if (next.wordAt(slot) != 0) {
        long seen = current.word(next.placeAt(slot)) | front.last.word(next.placeAt(slot));
        next.setWordAt(slot, next.wordAt(slot) & ~seen);
      }
    }
    front.last = current;
    front.current = next;
    front.depth++;
  }

  private void addNeighbours(long place, long set, int largeDisks, Layer next) {
    next.add(place, small.neighbours(set) & ~set);
    long open = -1L >>> (Long.SIZE - pegs); // the pegs that hold no smaller one of the large disks
    for (int disk = 0; disk < largeDisks; disk++) {
      int from = (int) (place >>> (bits * disk)) & ((1 << bits) - 1);
      long uncovered = ((open >>> from) & 1) == 0 ? 0 : small.leavingFree(set, from);
      open &= ~(1L << from);
      for (long targets = open; uncovered != 0 && targets != 0; targets &= targets - 1) {
        int to = Long.numberOfTrailingZeros(targets);
        next.add(place ^ ((long) (from ^ to) << (bits * disk)), small.leavingFree(uncovered, to));
      }
    }
  }

  /** A position that is in both layers, or -1. */
  private long sharedPosition(Layer a, Layer b) {
    for (int slot = 0; slot < a.capacity(); slot++) {
      long both = a.wordAt(slot) == 0 ? 0 : a.wordAt(slot) & b.word(a.placeAt(slot));
      if (both != 0) {
        return (a.placeAt(slot) << (bits * small.disks)) | small.firstOf(both);
      }
    }
    return -1;
  }
}
