package hanoi.judges;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.testkit.Oracle;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small programs, each right but for one usual mistake, which some test input must bring out. */
class UsualMistakesTest {
  @SafeVarargs
  private static void assertCaught(
      String judge, UnaryOperator<String> right, UnaryOperator<String>... wrongs)
      throws IOException {
    for (String input : Judging.inputs(judge)) {
      assertThat(Judging.fault(judge, input, right.apply(input))).as(input).isEmpty();
    }
    for (UnaryOperator<String> wrong : wrongs) {
      boolean isCaught = false;
      for (String input : Judging.inputs(judge)) {
        isCaught = isCaught || Judging.fault(judge, input, wrong.apply(input)).isPresent();
      }
      assertThat(isCaught).isTrue();
    }
  }

  private static UnaryOperator<String> boj1914(IntFunction<Object> count, int listed) {
    return input -> {
      int disks = Integer.parseInt(input.strip());
      StringBuilder out = new StringBuilder(count.apply(disks) + "\n");
      Oracle.textbook(disks <= listed ? disks : 0, 1, 3)
          .forEach(move -> out.append(move.from() + " " + move.to() + "\n"));
      return out.toString();
    };
  }

  private static BigInteger tower(int disks) {
    return BigInteger.ONE.shiftLeft(disks).subtract(BigInteger.ONE);
  }

  @Test
  @Tag("slow")
  void floatingPointOverflowAndTheCutOff() throws IOException {
    assertCaught(
        "boj-1914",
        boj1914(UsualMistakesTest::tower, 20),
        boj1914(disks -> new BigDecimal(Math.pow(2, disks) - 1), 20),
        boj1914(disks -> Long.toUnsignedString(tower(disks).longValue()), 20),
        boj1914(UsualMistakesTest::tower, 19),
        boj1914(UsualMistakesTest::tower, 21));
  }

  private static int[] numbers(String input) {
    return Stream.of(input.strip().split("\\s+")).mapToInt(Integer::parseInt).toArray();
  }

  /**
   * A fixed peg of 0 is the largest disk's. Beyond {@code depth} disks its stack would overflow.
   */
  private static UnaryOperator<String> boj2270(long modulus, int fixedPeg, int depth) {
    return input -> {
      int[] in = numbers(input);
      int[] pegOf = new int[in[0] + 1];
      for (int peg = 1, at = 4; peg <= 3; peg++) {
        for (int i = 0; i < in[peg]; i++) {
          pegOf[in[at++]] = peg;
        }
      }
      int goal = fixedPeg == 0 ? pegOf[in[0]] : fixedPeg;
      long count = 0;
      for (int disk = in[0], target = goal; disk > 0; disk--) {
        count = (2 * count + (pegOf[disk] == target ? 0 : 1)) % modulus;
        target = pegOf[disk] == target ? target : 6 - target - pegOf[disk];
      }
      return in[0] > depth ? "" : goal + "\n" + count;
    };
  }

  @ParameterizedTest
  @CsvSource({"1000000000000000, 0, 100000", "1000000, 3, 100000", "1000000, 0, 50000"})
  void aForgottenModulusAFixedPegAndDeepRecursion(long modulus, int peg, int depth)
      throws IOException {
    assertCaught("boj-2270", boj2270(1_000_000, 0, 100_000), boj2270(modulus, peg, depth));
  }

  /** Puts each disk in place in turn, so the largest moves only once. */
  @Test
  void aLargestDiskThatMustMoveTwice() throws IOException {
    List<Boolean> verdicts = new ArrayList<>();
    for (String input : Judging.inputs("luogu-p1242")) {
      int[] in = numbers(input);
      int[][] pegOf = new int[2][in[0] + 1];
      for (int stack = 0, at = 1; stack < 6; stack++) {
        for (int left = in[at++]; left > 0; left--) {
          pegOf[stack / 3][in[at++]] = stack % 3;
        }
      }
      List<String> moves = new ArrayList<>();
      for (int disk = in[0]; disk > 0; disk--) {
        bring(disk, pegOf[1][disk], pegOf[0], moves);
      }
      verdicts.add(
          Judging.fault("luogu-p1242", input, String.join("", moves) + moves.size()).isEmpty());
    }
    assertThat(verdicts).startsWith(true).contains(false);
  }

  private static void bring(int disk, int to, int[] pegOf, List<String> moves) {
    if (pegOf[disk] != to) {
      for (int smaller = disk - 1; smaller > 0; smaller--) {
        bring(smaller, 3 - to - pegOf[disk], pegOf, moves);
      }
      moves.add("move %d from %c to %c\n".formatted(disk, 'A' + pegOf[disk], 'A' + to));
      pegOf[disk] = to;
    }
  }
}
