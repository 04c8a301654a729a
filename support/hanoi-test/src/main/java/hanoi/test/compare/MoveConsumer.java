package hanoi.test.compare;

import hanoi.api.MoveSink;
import hanoi.api.Solution;
import java.math.BigInteger;

/** The sink with which a listing is timed. It reads every move, and does as little as it can. */
final class MoveConsumer implements MoveSink {
  private long checksum;

  private MoveConsumer() {}

  /** Takes a solution's first moves, and returns a number that depends on all of them. */
  static long take(long moves, Solution solution) {
    MoveConsumer consumer = new MoveConsumer();
    solution.play(BigInteger.ZERO, BigInteger.valueOf(moves), consumer);
    return consumer.checksum;
  }

  @Override
  public void move(int disk, int from, int to) {
    checksum += disk + from + to;
  }
}
