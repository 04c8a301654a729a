package hanoi.search;

import hanoi.api.Count;
import hanoi.api.HeapTooSmallError;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Searches when it is first asked, and keeps the path. */
final class SearchedSolution implements Solution {
  private final Position start;
  private final MovingPart part;
  private final PathFinder finder;
  private @Nullable MoveBlock path;

  SearchedSolution(Position start, MovingPart part, PathFinder finder) {
    this.start = start;
    this.part = part;
    this.finder = finder;
  }

  @Override
  public Position start() {
    return start;
  }

  @Override
  public void play(MoveSink sink) {
    sink.moveAll(path());
  }

  @Override
  public synchronized Count count() {
    try {
      return Count.of(finder.distance());
    } catch (OutOfMemoryError e) {
      throw withAdvice(e);
    }
  }

  @Override
  public synchronized boolean isCountQuick() {
    return finder.isQuick();
  }

  @Override
  public Optimality optimality() {
    return Optimality.PROVEN;
  }

  @Override
  public Optional<String> progress() {
    int least = finder.leastSoFar();
    return least == 0 ? Optional.empty() : Optional.of("at least " + least + " moves");
  }

  private synchronized MoveBlock path() {
    if (path == null) {
      MoveBlock.Builder moves = MoveBlock.builder();
      try {
        finder.play((disk, from, to) -> moves.move(disk, part.realPeg(from), part.realPeg(to)));
      } catch (OutOfMemoryError e) {
        throw withAdvice(e);
      }
      path = moves.build();
    }
    return path;
  }

  /** Names a heap in which the worst puzzles found of this size fit; see docs/performance.md. */
  private OutOfMemoryError withAdvice(OutOfMemoryError cause) {
    Puzzle small = part.puzzle();
    int disksInOneGibibyte = small.rules().isStandard() ? 19 : 18;
    long gibibytes = small.pegs() == 4 ? 1L << Math.max(0, small.disks() - disksInOneGibibyte) : 4;
    gibibytes = Math.max(gibibytes, 2 * (Runtime.getRuntime().maxMemory() >> 30));
    return new HeapTooSmallError(gibibytes, cause);
  }
}
