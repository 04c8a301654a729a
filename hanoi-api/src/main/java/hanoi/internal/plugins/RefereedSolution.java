package hanoi.internal.plugins;

import hanoi.api.Count;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.PluginException;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A plug-in's solution, checked as it is used. Its moves must be legal, must end on the goal, and
 * must be as many as its count.
 */
public final class RefereedSolution implements Solution {
  /** Before a count is given out, at most this many moves are replayed to check it. */
  private static final long MAX_REPLAYED_MOVES = 1 << 20;

  /**
   * Under the standard rules, this many disks never need more moves than are replayed. So a larger
   * count for such a puzzle is checked too.
   */
  private static final int MAX_DISKS_ALWAYS_REPLAYED = 20;

  private final Puzzle puzzle;
  private final Solution solution;
  private final Plugin plugin;
  private volatile boolean isCountChecked;

  RefereedSolution(Puzzle puzzle, Solution solution, Plugin plugin) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.plugin = plugin;
  }

  @Override
  public Position start() {
    return puzzle.start();
  }

  @Override
  public void play(MoveSink sink) {
    playToEnd(BigInteger.ZERO, solution::play, sink);
  }

  @Override
  public void play(BigInteger skip, MoveSink sink) {
    playToEnd(skip, refereed -> solution.play(skip, refereed), sink);
  }

  private void playToEnd(BigInteger skip, Consumer<MoveSink> player, MoveSink sink) {
    Position from = skip.signum() == 0 ? start() : positionAfter(skip);
    // Even where an answer may end on any tower, a solver must reach the one that goal() names.
    Puzzle rest = Puzzle.between(from, puzzle.goal()).under(puzzle.rules());
    RefereedSink refereed = new RefereedSink(rest, sink, plugin);
    try {
      plugin.run(() -> player.accept(refereed));
    } catch (PluginException e) {
      refereed.rethrowStop();
      throw e;
    }
    refereed.rethrowStop();
    BigInteger played = skip.add(BigInteger.valueOf(refereed.movesToGoal()));
    if (computesItsCount() && !played.equals(claimedCount().toBigInteger())) {
      throw miscount(played.toString());
    }
    isCountChecked |= skip.signum() == 0;
  }

  /** The default count would only play all the moves a second time. */
  private boolean computesItsCount() {
    return plugin.call(
        () -> {
          try {
            return solution.getClass().getMethod("count").getDeclaringClass() != Solution.class;
          } catch (NoSuchMethodException e) {
            throw new AssertionError("every Solution has count()", e);
          }
        });
  }

  @Override
  public Position positionAfter(BigInteger moves) {
    try {
      return plugin.call(() -> puzzle.startingFrom(solution.positionAfter(moves)).start());
    } catch (PluginException e) {
      if (e.getCause() instanceof IllegalArgumentException) {
        count().checkOffset(moves); // an offset past the end is the caller's fault
      }
      throw e;
    }
  }

  @Override
  public Count count() {
    Count count = claimedCount();
    if (!isCountChecked && puzzle.disks() <= Position.MAX_DISKS) {
      boolean claimsFewMoves = count.toLong().orElse(Long.MAX_VALUE) <= MAX_REPLAYED_MOVES;
      if (claimsFewMoves || puzzle.disks() <= MAX_DISKS_ALWAYS_REPLAYED) {
        // If the moves end within the limit, playToEnd compares them with the count.
        play(BigInteger.ZERO, BigInteger.valueOf(MAX_REPLAYED_MOVES), (disk, from, to) -> {});
        if (claimsFewMoves && !isCountChecked) {
          throw miscount("more than " + MAX_REPLAYED_MOVES);
        }
        isCountChecked = true;
      }
    }
    return count;
  }

  /** Blames the plug-in if it calls its count proven, although fewer moves reach the goal. */
  public void checkNotBeatenBy(long moves) {
    if (optimality() == Optimality.PROVEN && count().toLong().orElse(Long.MAX_VALUE) > moves) {
      throw plugin.blame(
          "it calls its count of " + count() + " proven, but an answer takes only " + moves);
    }
  }

  private Count claimedCount() {
    return new PluginCount(plugin.call(solution::count), plugin);
  }

  private PluginException miscount(String played) {
    return plugin.blame("its count is " + claimedCount() + ", but its moves number " + played);
  }

  @Override
  public Optimality optimality() {
    return plugin.call(solution::optimality);
  }

  @Override
  public boolean isCountQuick() {
    return plugin.call(solution::isCountQuick);
  }

  @Override
  public Optional<String> progress() {
    return plugin.call(solution::progress);
  }
}
