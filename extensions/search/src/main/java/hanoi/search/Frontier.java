package hanoi.search;

import java.util.function.IntConsumer;

/**
 * A set of positions, a bit each. A second, coarser set of bits lets a scan pass over empty
 * stretches: three pegs make a hundred thousand levels that are each nearly empty.
 */
final class Frontier {
  private final long[] words;
  private final long[] used; // a bit for each word that is not zero

  Frontier(int positions) {
    words = new long[(positions >> 6) + 1];
    used = new long[(words.length >> 6) + 1];
  }

  void add(int position) {
    words[position >> 6] |= 1L << position;
    used[position >> 12] |= 1L << (position >> 6);
  }

  /** Empties the set in ascending order, which is kind to the cache; false if it was empty. */
  boolean drain(IntConsumer action) {
    boolean any = false;
    for (int i = 0; i < used.length; i++) {
      for (; used[i] != 0; used[i] &= used[i] - 1) {
        int word = (i << 6) + Long.numberOfTrailingZeros(used[i]);
        for (long bits = words[word]; bits != 0; bits &= bits - 1) {
          action.accept((word << 6) + Long.numberOfTrailingZeros(bits));
        }
        words[word] = 0;
        any = true;
      }
    }
    return any;
  }
}
