package hanoi.test.mark;

import static java.math.BigInteger.ONE;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the usual ways in which a program spoils a number that it has worked out rightly. */
final class NumberHint {
  private static final Pattern INTEGER = Pattern.compile("-?\\d{1,40000}");
  private static final Pattern DECIMAL =
      Pattern.compile("-?\\d{1,400}(?:\\.\\d{0,40})?(?:[eE][-+]?\\d{1,3})?");
  private static final Pattern MODULUS = Pattern.compile("\\bmod ([1-9][\\d,]*)");

  /** A double holds every whole number of up to this many bits. */
  private static final int DOUBLE_BITS = 53;

  private NumberHint() {}

  /**
   * Says how the expected number became the one that was found, if that is plain.
   *
   * @param problem the judge's description, which names any modulus, as in "mod 9901"
   */
  static Optional<String> of(String expected, String found, String problem) {
    if (!INTEGER.matcher(expected).matches()) {
      return Optional.empty();
    }
    BigInteger right = new BigInteger(expected);
    if (INTEGER.matcher(found).matches()) {
      BigInteger wrong = new BigInteger(found);
      return wrong.equals(right)
          ? Optional.empty()
          : forgottenModulus(right, wrong, problem)
              .or(() -> overflow(right, wrong, Long.SIZE))
              .or(() -> overflow(right, wrong, Integer.SIZE))
              .or(() -> rounding(right, found))
              .or(() -> negative(right, wrong));
    }
    return DECIMAL.matcher(found).matches() ? rounding(right, found) : Optional.empty();
  }

  private static Optional<String> forgottenModulus(
      BigInteger right, BigInteger wrong, String problem) {
    Matcher modulus = MODULUS.matcher(problem);
    return modulus.find()
            && wrong.mod(new BigInteger(modulus.group(1).replace(",", ""))).equals(right)
        ? Optional.of("the judge wants this number mod " + modulus.group(1))
        : Optional.empty();
  }

  private static Optional<String> overflow(BigInteger right, BigInteger wrong, int bits) {
    BigInteger range = ONE.shiftLeft(bits);
    BigInteger signedMax = range.shiftRight(1).subtract(ONE);
    if (right.compareTo(signedMax) < 0 || wrong.bitLength() > bits) {
      return Optional.empty();
    }
    // A processor takes the count of a shift modulo the width, so (1 << 32) - 1 is 0.
    boolean isWrappedShift =
        right.bitCount() == right.bitLength()
            && wrong.equals(ONE.shiftLeft(right.bitLength() % bits).subtract(ONE));
    String integer = "this is what a " + bits + "-bit integer holds: ";
    if (isWrappedShift || right.subtract(wrong).mod(range).signum() == 0) {
      return Optional.of(integer + "the right number is too large for it, and wrapped around");
    }
    return isCappedAt(signedMax, right, wrong) || isCappedAt(range.subtract(ONE), right, wrong)
        ? Optional.of(integer + "the right number is too large for it, and was capped")
        : Optional.empty();
  }

  /**
   * A sum that wraps around before its modulus is taken shows only by its sign. -1 may mean "none".
   */
  private static Optional<String> negative(BigInteger right, BigInteger wrong) {
    return right.signum() >= 0 && wrong.compareTo(ONE.negate()) < 0
        ? Optional.of("a negative result often means that an integer overflowed on the way")
        : Optional.empty();
  }

  /** A program often subtracts 1 or 2 after the cap, as in {@code (long) Math.pow(2, n) - 1}. */
  private static boolean isCappedAt(BigInteger max, BigInteger right, BigInteger wrong) {
    BigInteger belowMax = max.subtract(wrong);
    return right.compareTo(max) >= 0
        && belowMax.signum() >= 0
        && belowMax.compareTo(BigInteger.TWO) <= 0;
  }

  private static Optional<String> rounding(BigInteger right, String found) {
    BigDecimal exact = new BigDecimal(right);
    BigDecimal wrong = new BigDecimal(found);
    BigDecimal error = wrong.subtract(exact).abs();
    if (right.bitLength() > DOUBLE_BITS && error.compareTo(exact.movePointLeft(15)) <= 0) {
      return Optional.of(
          "this is the right number rounded to a double, which keeps only about 16 digits");
    }
    return !INTEGER.matcher(found).matches() && error.compareTo(exact.movePointLeft(5)) <= 0
        ? Optional.of("this is a floating-point number, and the judge wants an integer")
        : Optional.empty();
  }
}
