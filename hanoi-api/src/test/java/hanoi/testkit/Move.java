package hanoi.testkit;

import hanoi.api.MoveSink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One move as a value, so that tests can compare lists of them. */
public record Move(int disk, int from, int to) {
  /** Collects what is played into a sink, as in {@code Move.listOf(solution::play)}. */
  public static List<Move> listOf(Consumer<MoveSink> player) {
    List<Move> moves = new ArrayList<>();
    player.accept((disk, from, to) -> moves.add(new Move(disk, from, to)));
    return moves;
  }
}
