package hanoi.io.check;

import hanoi.api.MoveBlock;
import hanoi.api.Position;
import hanoi.api.Referee;
import hanoi.io.answer.MoveBatch;
import java.util.ArrayList;
import java.util.List;

/** Keeps what a picture needs of an answer that streams past: its first moves, and one position. */
public final class Trail {
  private final Position start;
  private final long stop;
  private final int keep;
  private final List<int[]> kept = new ArrayList<>(); // from and to
  private Referee referee;

  /** It will keep the position after {@code stop} legal moves, and the first {@code keep} moves. */
  public Trail(Position start, long stop, int keep) {
    this.start = start;
    this.stop = stop;
    this.keep = keep;
    referee = new Referee(start);
  }

  /** The position at the stop, or the last legal one if that comes first. */
  public Position position() {
    return referee.position();
  }

  public MoveBlock moves() {
    Referee replay = new Referee(start);
    return MoveBlock.of(
        sink -> {
          for (int[] move : kept) {
            sink.move(replay.top(move[0]), move[0], move[1]);
            replay.move(move[0], move[1]);
          }
        });
  }

  void follow(MoveBatch batch, int legal) {
    for (int i = 0; i < legal && referee.moves() < stop; i++) {
      referee.move(batch.from(i), batch.to(i));
    }
    for (int i = 0; i < legal && kept.size() < keep; i++) {
      kept.add(new int[] {batch.from(i), batch.to(i)});
    }
  }

  void restart() {
    referee = new Referee(start);
    kept.clear();
  }
}
