package hanoi.search;

/**
 * Arithmetic on several small numbers at once, each in its own lane of a long. The top bit of a
 * lane stays free, to catch a borrow and to carry the result of a comparison.
 */
final class Lanes {
  /** Eight numbers below 128. */
  static final Lanes NARROW = new Lanes(Byte.SIZE);

  /** Four numbers below 32,768. */
  static final Lanes WIDE = new Lanes(Short.SIZE);

  final int perWord;
  private final int bits;
  private final int most;
  private final long ones; // a 1 in each lane
  private final long topBits;

  private Lanes(int bits) {
    this.bits = bits;
    perWord = Long.SIZE / bits;
    most = (1 << (bits - 1)) - 1;
    ones = Long.divideUnsigned(-1L, (1L << bits) - 1);
    topBits = ones << (bits - 1);
  }

  int get(long[] lanes, int index) {
    int bit = index * bits;
    return (int) (lanes[bit >>> 6] >>> bit) & most; // a shift counts modulo 64
  }

  /** Sets a lane that is still 0. */
  void put(long[] lanes, int index, int value) {
    int bit = index * bits;
    lanes[bit >>> 6] |= (long) value << bit;
  }

  /** A word with a value in each lane, or the nearest value that fits. */
  long all(int value) {
    return ones * Math.max(0, Math.min(most, value));
  }

  /** The top bit of each lane in which the first word holds less than the second. */
  long less(long word, long other) {
    return topBits & ~((word | topBits) - other);
  }

  /** The top bit of each lane in which the first word holds no less than the second. */
  long notLess(long word, long other) {
    return topBits & ((word | topBits) - other);
  }

  /** The first lane of a word whose top bit is set. */
  int first(long word) {
    return (Long.numberOfTrailingZeros(word) * perWord) >>> 6;
  }

  /** In each lane, {@code lanes = min(lanes, offer + extra)}. */
  void lower(long[] lanes, long[] offer, int extra) {
    long extras = ones * extra;
    long tops = topBits;
    int shift = bits - 1;
    for (int i = 0; i < lanes.length; i++) {
      long held = lanes[i];
      long offered = offer[i] + extras;
      long isLower = ((held | tops) - offered) & tops;
      lanes[i] = held ^ ((held ^ offered) & (isLower - (isLower >>> shift)));
    }
  }

  /** In each lane, {@code lanes = source + extra}. */
  void copy(long[] source, int extra, long[] lanes) {
    long extras = ones * extra;
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = source[i] + extras;
    }
  }
}
