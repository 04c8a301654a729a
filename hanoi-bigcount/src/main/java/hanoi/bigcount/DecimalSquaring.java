package hanoi.bigcount;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import org.jtransforms.fft.DoubleFFT_1D;

/**
 * Computes 2^n - 1 in a decimal base, by repeated squaring with floating-point Fourier transforms.
 * The number is an array of <em>limbs</em>, each of which holds a few decimal digits.
 */
final class DecimalSquaring {
  /**
   * At a billion disks, limbs of five digits leave a rounding error near 0.02. Six digits would
   * make it 100 times as large.
   */
  static final int LIMB_DIGITS = 5;

  /**
   * An error above 0.5 rounds a limb to the wrong number, and cannot be seen. But if one limb among
   * millions were that far off, others would be off by more than this.
   */
  private static final double MAX_ROUNDING_ERROR = 0.25;

  /** A prime small enough that a residue times any base up to 10^9 fits in a long. */
  private static final long CHECK_PRIME = 4_294_967_291L;

  private static final int LIMBS_PER_WRITE = 8192;

  private final int limbDigits;
  private final int base;
  // Least significant first. Until the end they lie in [-base/2, base/2], so that errors cancel.
  private final double[] limbs;
  private int length = 1;

  private DecimalSquaring(int exponent, int limbDigits) {
    this.limbDigits = limbDigits;
    base = (int) Math.pow(10, limbDigits);
    int limbsOfRoot = (int) (exponent / 2.0 * Math.log10(2) / limbDigits) + 2;
    limbs = new double[transformLength(limbsOfRoot) + 2];
    limbs[0] = 1;
  }

  /**
   * Computes 2^exponent - 1, and checks both its rounding errors and its remainder modulo a prime.
   * If a check fails, it starts again with fewer digits in each limb.
   */
  static DecimalSquaring mersenne(int exponent, int widestLimb) {
    for (int digits = widestLimb; digits > 0; digits--) {
      DecimalSquaring number = new DecimalSquaring(exponent, digits);
      if (number.computeMersenne(exponent) && number.hasResidueOf(exponent)) {
        return number;
      }
    }
    throw new IllegalStateException("2^" + exponent + " - 1 failed its self-check in every base");
  }

  /**
   * Returns a power of two. At other lengths, even shorter ones, JTransforms takes twice the time
   * and memory.
   */
  private static int transformLength(int limbs) {
    return Integer.highestOneBit(2 * limbs - 1) << 1;
  }

  private boolean computeMersenne(int exponent) {
    for (int bit = Integer.highestOneBit(exponent); bit > 0; bit >>= 1) {
      square();
      if (!carry((exponent & bit) == 0 ? 1 : 2)) {
        return false;
      }
    }
    subtractOne();
    return true;
  }

  private void square() {
    int size = transformLength(length);
    Arrays.fill(limbs, length, size, 0);
    DoubleFFT_1D fft = new DoubleFFT_1D(size);
    fft.realForward(limbs);
    // The first two entries are real. The scale is that of the unscaled inverse.
    double scale = 2.0 / size;
    limbs[0] *= limbs[0] * scale;
    limbs[1] *= limbs[1] * scale;
    for (int i = 2; i < size; i += 2) {
      double re = limbs[i];
      double im = limbs[i + 1];
      limbs[i] = (re * re - im * im) * scale;
      limbs[i + 1] = 2 * re * im * scale;
    }
    fft.realInverse(limbs, false);
    length = 2 * length - 1;
  }

  /**
   * Rounds each limb, multiplies it by a factor, and carries. Returns false if a rounding error was
   * too large.
   */
  private boolean carry(int factor) {
    double inverse = 1.0 / base;
    double carry = 0;
    for (int i = 0; i < length; i++) {
      double whole = Math.rint(limbs[i]);
      if (Math.abs(limbs[i] - whole) > MAX_ROUNDING_ERROR) {
        return false;
      }
      double value = whole * factor + carry;
      carry = Math.rint(value * inverse);
      limbs[i] = value - carry * base;
    }
    while (carry != 0) {
      double higher = Math.rint(carry * inverse);
      limbs[length++] = carry - higher * base;
      carry = higher;
    }
    trim();
    return true;
  }

  /** Subtracts one, and brings each limb into the range from 0 to base - 1. */
  private void subtractOne() {
    int borrow = -1;
    for (int i = 0; i < length; i++) {
      int value = (int) limbs[i] + borrow;
      borrow = value >> 31;
      limbs[i] = value + (borrow & base);
    }
    trim();
  }

  private void trim() {
    while (length > 1 && limbs[length - 1] == 0) {
      length--;
    }
  }

  private boolean hasResidueOf(int exponent) {
    long residue = 0;
    for (int i = length - 1; i >= 0; i--) {
      residue = (residue * base + (long) limbs[i]) % CHECK_PRIME;
    }
    return residue == new MersenneCount(exponent).mod(BigInteger.valueOf(CHECK_PRIME)).longValue();
  }

  void write(OutputStream out) throws IOException {
    byte[] text = new byte[LIMBS_PER_WRITE * limbDigits];
    int leadingZeros = limbDigits - Integer.toString((int) limbs[length - 1]).length();
    for (int left = length; left > 0; left -= LIMBS_PER_WRITE) {
      int count = Math.min(left, LIMBS_PER_WRITE);
      writeDigits(left - count, count, text);
      int begin = left == length ? leadingZeros : 0;
      out.write(text, begin, count * limbDigits - begin);
    }
  }

  private void writeDigits(int lowest, int count, byte[] text) {
    int at = count * limbDigits;
    for (int i = lowest; i < lowest + count; i++) {
      int limb = (int) limbs[i];
      for (int digit = 0; digit < limbDigits; digit++) {
        text[--at] = (byte) ('0' + limb % 10);
        limb /= 10;
      }
    }
  }
}
