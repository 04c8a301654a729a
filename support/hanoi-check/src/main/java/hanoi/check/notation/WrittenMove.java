package hanoi.check.notation;

/**
 * A move as the answer writes it. {@link PegNaming} says which pegs its names stand for.
 *
 * @param notation the name that reports give to how it is written, such as "pairs"
 * @param isBare whether only their order shows which peg is the source, as in "3 2"
 * @param disk its disk as a {@link DiskName}, or empty
 * @param isSurelyDisk false if what was taken for the disk could be something else, as the 2 of "2:
 *     A -> B" could
 * @param from empty if only the disk is named, which then leaves the peg that it is on
 */
public record WrittenMove(
    String notation, boolean isBare, String disk, boolean isSurelyDisk, String from, String to) {
  /** Stands for a number that is not written. */
  public static final int ABSENT = -1;

  /** Starts a target that is a disk, as in "onto the medium disk". The disk's name follows. */
  public static final String ONTO = "onto ";

  /** A move whose parts are named by keys, a table's header or a pattern. */
  public static WrittenMove named(String notation, String disk, String from, String to) {
    return new WrittenMove(notation, false, disk, !disk.isEmpty(), from, to);
  }

  /** The value of digits; {@link #ABSENT} if there are none, and the largest int if too many. */
  public static int valueOf(String digits) {
    if (digits.isEmpty()) {
      return ABSENT;
    }
    return digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
  }

  public boolean hasPegs(String source, String target) {
    return from.equalsIgnoreCase(source) && to.equalsIgnoreCase(target);
  }

  /** Whether what was taken for its disk could be the number of a step instead. */
  public boolean diskMayBeStep() {
    return !isSurelyDisk && !disk.isEmpty();
  }

  /** The same move of another disk, or of an unnamed one if the name is empty. */
  public WrittenMove withDisk(String name) {
    return new WrittenMove(notation, isBare, name, !name.isEmpty(), from, to);
  }

  public WrittenMove in(String otherNotation) {
    return new WrittenMove(otherNotation, isBare, disk, isSurelyDisk, from, to);
  }
}
