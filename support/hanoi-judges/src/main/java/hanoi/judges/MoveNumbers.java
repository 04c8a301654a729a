package hanoi.judges;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Chooses moves of a tower's solution for test inputs. */
final class MoveNumbers {
  private MoveNumbers() {}

  /**
   * The numbers of the first move, the largest disk's move, the next, a random one and the last.
   */
  static List<BigInteger> worthTesting(int disks, RandomGenerator random) {
    BigInteger half = BigInteger.ONE.shiftLeft(disks - 1);
    BigInteger last = half.shiftLeft(1).subtract(BigInteger.ONE);
    BigInteger any = new BigInteger(disks, new Random(random.nextLong())).max(BigInteger.ONE);
    return Stream.of(BigInteger.ONE, half, half.add(BigInteger.ONE).min(last), any, last)
        .distinct()
        .toList();
  }
}
