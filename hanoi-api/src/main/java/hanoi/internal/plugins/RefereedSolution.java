package hanoi.internal.plugins;

import hanoi.api.Count;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.PluginException;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A plug-in's solution, each of whose moves passes a referee on its way to the sink. */
record RefereedSolution(Puzzle puzzle, Solution solution, Plugin plugin) implements Solution {
  @Override
  public Position start() {
    return puzzle.start();
  }

  @Override
  public void play(MoveSink sink) {
    referee(puzzle.start(), solution::play, sink);
  }

  @Override
  public void play(BigInteger skip, MoveSink sink) {
    referee(
        skip.signum() == 0 ? start() : positionAfter(skip),
        refereed -> solution.play(skip, refereed),
        sink);
  }

  private void referee(Position from, Consumer<MoveSink> player, MoveSink sink) {
    RefereedSink refereed = new RefereedSink(Referee.of(puzzle.startingFrom(from)), sink);
    try {
      plugin.run(() -> player.accept(refereed));
    } catch (PluginException e) {
      throw refereed.stop == null ? e : refereed.stop;
    }
    if (!puzzle.isSolvedBy(refereed.referee.position())) {
      throw plugin.blame(new IllegalStateException("its moves do not end on the goal"));
    }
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
    return new PluginCount(plugin.call(solution::count), plugin);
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

  private static final class RefereedSink implements MoveSink {
    private final Referee referee;
    private final MoveSink sink;
    private @Nullable RuntimeException stop; // what the caller's sink threw, to reach it unchanged

    RefereedSink(Referee referee, MoveSink sink) {
      this.referee = referee;
      this.sink = sink;
    }

    @Override
    public void move(int disk, int from, int to) {
      referee.move(disk, from, to);
      passOn(() -> sink.move(disk, from, to));
    }

    @Override
    public void moveAll(MoveBlock block) {
      referee.moveAll(block);
      passOn(() -> sink.moveAll(block));
    }

    private void passOn(Runnable moves) {
      try {
        moves.run();
      } catch (RuntimeException e) {
        stop = e;
        throw e;
      }
    }
  }
}
