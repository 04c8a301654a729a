package hanoi.internal;

import java.math.BigInteger;

/**
 * Checks the numeric arguments of the API, so that all its error messages have the same wording.
 */
public final class Range {
  private Range() {}

  public static void check(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          what + " must be from " + min + " to " + max + ", not " + value);
    }
  }

  public static void checkNotNegative(String what, BigInteger value) {
    if (value.signum() < 0) {
      throw new IllegalArgumentException(what + " must not be negative");
    }
  }
}
