package hanoi.check.evidence;

import hanoi.api.Move;
import hanoi.check.notation.WrittenMove;
import hanoi.check.replay.Board;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tells whether later moves only quote a solution. They do if they are an unbroken part of it, or
 * if they are all the moves of its largest disks, which is how the recursion is usually explained.
 */
public final class Quotation {
  private final List<Move> solution;
  private final Map<List<Move>, Boolean> answered =
      new HashMap<>(); // a text may repeat a quote often

  /** Takes legal moves, with their disks. */
  public Quotation(List<Move> solution) {
    this.solution = solution;
  }

  public boolean includes(List<Move> later) {
    return answered.computeIfAbsent(
        later, any -> isUnbrokenPart(later) || areMovesOfLargestDisks(later));
  }

  private boolean isUnbrokenPart(List<Move> later) {
    return IntStream.rangeClosed(0, solution.size() - later.size())
        .anyMatch(start -> areSame(later, solution.subList(start, start + later.size())));
  }

  private boolean areMovesOfLargestDisks(List<Move> later) {
    List<Move> large = solution;
    while (large.size() > later.size()) {
      int smallest = large.stream().mapToInt(Move::disk).min().orElseThrow();
      large = large.stream().filter(move -> move.disk() > smallest).toList();
    }
    return areSame(later, large);
  }

  /** Compares two lists move by move, as {@link #isSame} does. */
  public static boolean areSame(List<Move> said, List<Move> made) {
    return said.size() == made.size()
        && IntStream.range(0, said.size()).allMatch(i -> isSame(said.get(i), made.get(i)));
  }

  /**
   * Compares the pegs of two moves. Where either leaves its source out, the disks stand in for
   * that.
   */
  public static boolean isSame(Move said, Move made) {
    boolean lacksSource = said.from() == Board.PEG_OF_DISK || made.from() == Board.PEG_OF_DISK;
    return said.to() == made.to()
        && (lacksSource ? haveSameDisk(said, made) : said.from() == made.from());
  }

  /** Compares the pegs of two moves, and their disks if both name one. */
  public static boolean isSameWithDisk(Move said, Move made) {
    return isSame(said, made) && haveSameDisk(said, made);
  }

  private static boolean haveSameDisk(Move said, Move made) {
    return said.disk() == made.disk() || Math.min(said.disk(), made.disk()) == WrittenMove.ABSENT;
  }
}
