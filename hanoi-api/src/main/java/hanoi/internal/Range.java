package hanoi.internal;

import java.math.BigInteger;

/** The API's checks of numeric arguments, so that they all read alike. */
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
