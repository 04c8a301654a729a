package hanoi.io.answer;

/**
 * A move as it was written, before it is known how pegs are numbered or what a leading number
 * means. It is packed in a long, since there can be billions: from the top, 30 bits for the disk, 2
 * flags, and 16 each for the peg it goes to and the peg it leaves.
 */
final class Entry {
  /** Takes entries, each with its line. */
  @FunctionalInterface
  interface Target {
    void add(long entry, long line);
  }

  /** Larger numbers are stored as these, which are no disk and no peg either. */
  static final int HUGE_DISK = 99_999_999;

  static final int HUGE_PEG = 9_999;

  /** A peg written as a letter is stored above this. */
  private static final int LETTER = 20_000;

  private static final long HAS_DISK = 1L << 32;
  private static final long LEADS = 1L << 33;

  private Entry() {}

  /** A peg from the symbol {@code n} or {@code l} and its value. */
  static int peg(char symbol, long value) {
    return symbol == 'l' ? LETTER + (int) value : (int) clamp(value, HUGE_PEG);
  }

  static long of(int from, int to) {
    return ((to & 0xffffL) << 16) | (from & 0xffff);
  }

  static long withDisk(long entry, long disk, boolean leads) {
    return entry | (clamp(disk, HUGE_DISK) << 34) | HAS_DISK | (leads ? LEADS : 0);
  }

  static int from(long entry) {
    return (short) entry;
  }

  static int to(long entry) {
    return (short) (entry >> 16);
  }

  static int disk(long entry) {
    return (int) (entry >> 34);
  }

  static boolean hasDisk(long entry) {
    return (entry & HAS_DISK) != 0;
  }

  /** Whether the disk is a bare number at the front, which may be numbering instead. */
  static boolean diskLeads(long entry) {
    return (entry & LEADS) != 0;
  }

  static boolean isLetter(int peg) {
    return peg > LETTER;
  }

  /** The peg as the API counts it. */
  static int resolve(int peg, int firstPeg) {
    return isLetter(peg) ? peg - LETTER : peg + 1 - firstPeg;
  }

  private static long clamp(long value, int huge) {
    return Math.max(-huge, Math.min(huge, value));
  }
}
