package hanoi.bigcount;

import hanoi.api.Count;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.OptionalLong;

/** 2^n - 1, held as n, so that a remainder or the digits need no huge BigInteger. */
final class MersenneCount extends Count {
  /**
   * For a smaller exponent, BigInteger writes the digits in less time than the FFT library takes to
   * load.
   */
  static final int FFT_THRESHOLD = 30_000;

  private final int exponent;

  MersenneCount(int exponent) {
    this.exponent = exponent;
  }

  @Override
  public BigInteger toBigInteger() {
    return BigCountSolver.leastMoves(exponent);
  }

  @Override
  public OptionalLong toLong() {
    return exponent < Long.SIZE ? OptionalLong.of((1L << exponent) - 1) : OptionalLong.empty();
  }

  @Override
  public BigInteger mod(BigInteger modulus) {
    BigInteger power = BigInteger.TWO.modPow(BigInteger.valueOf(exponent), modulus);
    return power.subtract(BigInteger.ONE).mod(modulus);
  }

  @Override
  public void writeDecimal(OutputStream out) throws IOException {
    if (exponent < FFT_THRESHOLD) {
      super.writeDecimal(out);
    } else {
      DecimalSquaring.mersenne(exponent, DecimalSquaring.LIMB_DIGITS).write(out);
    }
  }
}
