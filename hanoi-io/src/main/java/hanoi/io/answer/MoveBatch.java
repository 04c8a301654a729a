package hanoi.io.answer;

import hanoi.io.puzzle.PegNames;
import java.util.Arrays;

/** A stretch of an answer's moves. Nothing says that they are legal, or that their pegs exist. */
public final class MoveBatch {
  /** How many moves decide how an answer is numbered; a stream cannot wait for them all. */
  static final int SAMPLE = 1_000;

  private long[] entries = new long[16];
  private long[] lines = new long[16];
  private int size;
  private int firstPeg = 1;
  private boolean leadsAreDisks;
  private PegNames pegNames = PegNames.FROM_ONE;

  MoveBatch() {}

  public int size() {
    return size;
  }

  public boolean namesDisk(int index) {
    long entry = entries[index];
    return Entry.hasDisk(entry) && (leadsAreDisks || !Entry.diskLeads(entry));
  }

  public int disk(int index) {
    return Entry.disk(entries[index]);
  }

  /** The peg that a move leaves, counted from 1. */
  public int from(int index) {
    return Entry.resolve(Entry.from(entries[index]), firstPeg);
  }

  /** The peg that a move goes to, counted from 1. */
  public int to(int index) {
    return Entry.resolve(Entry.to(entries[index]), firstPeg);
  }

  public long line(int index) {
    return lines[index];
  }

  /** What the answer calls the pegs. */
  public PegNames pegNames() {
    return pegNames;
  }

  /** A move's disk as the answer wrote it. */
  public String writtenDisk(int index) {
    return written(disk(index), Entry.HUGE_DISK);
  }

  /** One of a move's pegs as the answer wrote it. */
  public String writtenPeg(int index, boolean from) {
    int peg = from ? Entry.from(entries[index]) : Entry.to(entries[index]);
    return Entry.isLetter(peg)
        ? PegNames.LETTERS.of(Entry.resolve(peg, firstPeg))
        : written(peg, Entry.HUGE_PEG);
  }

  private static String written(int number, int huge) {
    return Math.abs(number) == huge ? "with so large a number" : Integer.toString(number);
  }

  long entry(int index) {
    return entries[index];
  }

  void add(long entry, long line) {
    makeRoom(1);
    entries[size] = entry;
    lines[size++] = line;
  }

  void addLines(long[] more, int count, long line) {
    makeRoom(count);
    System.arraycopy(more, 0, entries, size, count);
    for (int i = 0; i < count; i++) {
      lines[size + i] = line + i;
    }
    size += count;
  }

  private void makeRoom(int count) {
    if (size + count > entries.length) {
      entries = Arrays.copyOf(entries, 2 * size + count);
      lines = Arrays.copyOf(lines, entries.length);
    }
  }

  void clear() {
    size = 0;
  }

  void interpret(int firstPeg, boolean leadsAreDisks) {
    this.firstPeg = firstPeg;
    this.leadsAreDisks = leadsAreDisks;
    boolean lettered = size > 0 && Entry.isLetter(Entry.from(entries[0]));
    pegNames = lettered ? PegNames.LETTERS : PegNames.from(firstPeg);
  }
}
