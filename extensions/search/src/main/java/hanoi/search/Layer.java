package hanoi.search;

/**
 * A set of positions, all at the same distance from one end of a {@link LayerSearch}. It is a hash
 * table. The key is a <em>place</em>: the packed pegs of the large disks. The value is a
 * <em>word</em>: a long with a bit for each position of the {@link SmallDisks}.
 */
final class Layer {
  private long[] slots; // place + 1, word, place + 1, word, ...; a free slot starts with 0
  private int size;

  Layer(int expectedPlaces) {
    slots = new long[2 * Integer.highestOneBit(Math.max(4, expectedPlaces) * 3)];
  }

  /** The number of places. */
  int size() {
    return size;
  }

  /** The number of slots. A free slot has the word 0. */
  int capacity() {
    return slots.length / 2;
  }

  long placeAt(int slot) {
    return slots[2 * slot] - 1;
  }

  long wordAt(int slot) {
    return slots[2 * slot + 1];
  }

  void setWordAt(int slot, long word) {
    slots[2 * slot + 1] = word;
  }

  long word(long place) {
    return slots[find(place) + 1];
  }

  void add(long place, long word) {
    if (word == 0) {
      return;
    }
    int at = find(place);
    slots[at + 1] |= word;
    if (slots[at] == 0) {
      slots[at] = place + 1;
      if (++size > capacity() / 4 * 3) {
        grow();
      }
    }
  }

  private int find(long place) {
    int shift = Long.numberOfLeadingZeros(capacity() - 1L);
    int at = 2 * (int) ((place * 0x9E3779B97F4A7C15L) >>> shift); // Fibonacci hashing
    while (slots[at] != 0 && slots[at] != place + 1) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    size = 0;
    for (int at = 0; at < old.length; at += 2) {
      add(old[at] - 1, old[at + 1]);
    }
  }
}
