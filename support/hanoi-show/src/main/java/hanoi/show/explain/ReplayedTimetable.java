package hanoi.show.explain;

import com.google.common.collect.Range;
import hanoi.api.BadInputException;
import hanoi.api.Position;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * The timetable of any solution of up to {@link #MAX_MOVES} moves. It plays the solution once, and
 * records every move.
 */
final class ReplayedTimetable implements Timetable {
  /** Recording this many moves takes about 60 MB. */
  private static final int MAX_MOVES = 1 << 20;

  private final Position start;

  /**
   * For each disk, smallest first: a map from the time just after each of its moves to the peg that
   * it reaches. Time 0 maps to the peg on which it starts.
   */
  private final List<NavigableMap<Integer, Integer>> arrivals = new ArrayList<>();

  private int moves;

  ReplayedTimetable(Solution solution) {
    start = solution.start();
    for (int disk = 1; disk <= start.disks(); disk++) {
      arrivals.add(new TreeMap<>(Map.of(0, start.pegOf(disk))));
    }
    solution.play(
        BigInteger.ZERO,
        BigInteger.valueOf(MAX_MOVES + 1),
        (disk, from, to) -> arrivals.get(disk - 1).put(++moves, to));
    if (moves > MAX_MOVES) {
      throw new BadInputException(
          "this solution has more than "
              + MAX_MOVES
              + " moves; one that long is explained only if it is on three pegs and proven to be the shortest");
    }
  }

  @Override
  public BigInteger moves() {
    return BigInteger.valueOf(moves);
  }

  @Override
  public Position positionAt(BigInteger time) {
    Position.Builder position = Position.builder(start.disks(), start.pegs());
    for (int disk = start.disks(); disk > 0; disk--) {
      position.put(
          disk,
          Objects.requireNonNull(arrivals.get(disk - 1).floorEntry(time.intValue())).getValue());
    }
    return position.build();
  }

  @Override
  public BigInteger timeBeforeNextMove(int disk, BigInteger start, BigInteger end) {
    Integer arrival = arrivals.get(disk - 1).higherKey(start.intValue());
    return arrival == null ? end : end.min(BigInteger.valueOf(arrival - 1));
  }

  @Override
  public int smallestMoving(BigInteger start, BigInteger end) {
    int disk = 1;
    while (timeBeforeNextMove(disk, start, end).equals(end)) {
      disk++;
    }
    return disk;
  }

  @Override
  public Range<BigInteger> pauseOfSmallest(BigInteger time, Stretch stretch) {
    int arrival = arrivals.get(stretch.smallest() - 1).floorKey(time.intValue());
    return Range.closed(
        stretch.start().max(BigInteger.valueOf(arrival)),
        timeBeforeNextMove(stretch.smallest(), time, stretch.end()));
  }

  @Override
  public Set<Integer> pegsUsed(Stretch stretch) {
    Set<Integer> pegs = new HashSet<>();
    for (NavigableMap<Integer, Integer> ofDisk :
        arrivals.subList(stretch.smallest() - 1, stretch.largest())) {
      pegs.addAll(
          ofDisk
              .subMap(stretch.start().intValue(), false, stretch.end().intValue(), true)
              .values());
    }
    return pegs;
  }
}
