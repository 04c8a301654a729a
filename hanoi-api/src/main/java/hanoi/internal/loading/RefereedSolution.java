package hanoi.internal.loading;

import hanoi.api.Count;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solution;
import java.math.BigInteger;
import java.util.Optional;

/** An added plug-in's solution, each of whose moves passes a referee on its way to the sink. */
final class RefereedSolution implements Solution {
  private final Puzzle puzzle;
  private final Solution solution;

  RefereedSolution(Puzzle puzzle, Solution solution) {
    this.puzzle = puzzle;
    this.solution = solution;
  }

  @Override
  public Position start() {
    return puzzle.start();
  }

  @Override
  public void play(MoveSink sink) {
    RefereedSink refereed = new RefereedSink(BigInteger.ZERO, sink);
    solution.play(refereed);
    refereed.requireGoal();
  }

  @Override
  public void play(BigInteger skip, MoveSink sink) {
    RefereedSink refereed = new RefereedSink(skip, sink);
    solution.play(skip, refereed);
    refereed.requireGoal();
  }

  @Override
  public void play(BigInteger skip, BigInteger limit, MoveSink sink) {
    RefereedSink refereed = new RefereedSink(skip, sink);
    solution.play(skip, limit, refereed);
    if (BigInteger.valueOf(refereed.referee.moves()).compareTo(limit) < 0) {
      refereed.requireGoal();
    }
  }

  @Override
  public Position positionAfter(BigInteger moves) {
    return solution.positionAfter(moves);
  }

  @Override
  public Count count() {
    return solution.count();
  }

  @Override
  public Optimality optimality() {
    return solution.optimality();
  }

  @Override
  public Optional<String> progress() {
    return solution.progress();
  }

  private final class RefereedSink implements MoveSink {
    private final Referee referee;
    private final MoveSink sink;

    RefereedSink(BigInteger skip, MoveSink sink) {
      referee = Referee.of(skip.signum() == 0 ? puzzle : puzzle.startingFrom(positionAfter(skip)));
      this.sink = sink;
    }

    @Override
    public void move(int disk, int from, int to) {
      referee.move(disk, from, to);
      sink.move(disk, from, to);
    }

    @Override
    public void moveAll(MoveBlock block) {
      referee.moveAll(block);
      sink.moveAll(block);
    }

    void requireGoal() {
      if (!puzzle.isSolvedBy(referee.position())) {
        throw new IllegalStateException("its moves do not end on the goal");
      }
    }
  }
}
