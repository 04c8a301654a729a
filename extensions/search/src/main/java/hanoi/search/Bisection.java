package hanoi.search;

import hanoi.api.MoveSink;
import hanoi.api.Puzzle;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Recovers the moves of a path from searches that do not record paths. Such a search tells only
 * where its two ends met. So each half of the path is searched in turn, and so on down to single
 * moves. The halves are so much cheaper than the whole that this adds little time.
 */
final class Bisection implements PathFinder {
  /** With fewer disks, building a {@link GateTable} takes longer than it saves. */
  private static final int MIN_DISKS_FOR_GATES = 7;

  private static final Logger LOG = LoggerFactory.getLogger(Bisection.class);

  private final Puzzle puzzle;
  private final Packing packing;
  private final LayerSearch layers;
  private final @Nullable FourPegs fourPegs;
  private final IntUnaryOperator smallDisks;
  private final AtomicInteger leastSoFar = new AtomicInteger();
  private @Nullable Meeting whole;

  /**
   * Unless the rules are standard, the puzzle must have four pegs and enough disks for a {@link
   * GateSearch}.
   */
  Bisection(Puzzle puzzle) {
    this(
        puzzle,
        disks -> disks < MIN_DISKS_FOR_GATES ? 0 : Math.min(GateTable.MAX_DISKS, (disks - 1) / 2));
  }

  /**
   * On four pegs, {@code smallDisks} maps a number of disks to how many of them go into the {@link
   * GateTable}. If it gives 0, no gates are used.
   */
  Bisection(Puzzle puzzle, IntUnaryOperator smallDisks) {
    this.puzzle = puzzle;
    this.smallDisks = smallDisks;
    packing = new Packing(puzzle.pegs());
    layers = new LayerSearch(puzzle.pegs(), packing.bits());
    fourPegs = puzzle.pegs() == 4 ? new FourPegs(puzzle.rules()) : null;
  }

  @Override
  public int distance() {
    return puzzle.disks() == 0 ? 0 : whole().distance();
  }

  @Override
  public void play(MoveSink sink) {
    if (puzzle.disks() > 0) {
      playAround(whole(), packing.pack(puzzle.start()), packing.pack(puzzle.goal()), sink);
    }
  }

  @Override
  public int leastSoFar() {
    return leastSoFar.get();
  }

  private Meeting whole() {
    if (whole == null) {
      LOG.trace("searching from both ends, for {} disks on {} pegs", puzzle.disks(), puzzle.pegs());
      whole = meet(packing.pack(puzzle.start()), packing.pack(puzzle.goal()), leastSoFar::set);
      LOG.trace("the two searches met on a path of {} moves", whole.distance());
    }
    return whole;
  }

  private void play(long from, long to, MoveSink sink) {
    if (from == to) {
      return;
    }
    int disks = packing.largestThatDiffers(from, to);
    if (puzzle.rules().isStandard() || smallDisks.applyAsInt(disks) > 0) {
      playAround(meet(from, to, least -> {}), from, to, sink);
    } else { // LayerSearch needs rules under which every move can be undone
      new DistanceTable(new Graph(disks, puzzle.rules()), packing.unpack(to, disks))
          .descend(packing.unpack(from, disks), sink);
    }
  }

  private void playAround(Meeting meeting, long from, long to, MoveSink sink) {
    play(from, meeting.before(), sink);
    if (meeting.before() != meeting.after()) {
      packing.playMove(meeting.before(), meeting.after(), sink);
    }
    play(meeting.after(), to, sink);
  }

  /** Searches without the largest disks that are in place, and then puts them back. */
  private Meeting meet(long from, long to, IntConsumer progress) {
    int disks = packing.largestThatDiffers(from, to);
    long moving = (1L << (packing.bits() * disks)) - 1;
    int small = smallDisks.applyAsInt(disks);
    Meeting met =
        fourPegs != null && small > 0
            ? new GateSearch(fourPegs, small, disks).meet(from & moving, to & moving, progress)
            : layers.meet(disks, from & moving, to & moving, progress);
    long inPlace = from & ~moving;
    return new Meeting(
        met.distance(), (met.before() & moving) | inPlace, (met.after() & moving) | inPlace);
  }
}
