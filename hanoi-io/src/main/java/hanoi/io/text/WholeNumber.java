package hanoi.io.text;

import java.math.BigInteger;

/** Reads numbers that are written as ASCII digits and nothing else. */
public final class WholeNumber {
  /** BigInteger's own parser is quadratic, so longer numbers are read by halves. */
  private static final int MAX_DIRECT_DIGITS = 2_000;

  private WholeNumber() {}

  public static boolean is(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Reads a number of any size; {@code what} names it in an error. */
  public static BigInteger parse(String what, String text) {
    if (!is(text)) {
      throw new BadInputException(
          what + " must be a whole number, 0 or more, not " + Shown.quoted(text));
    }
    return byHalves(text);
  }

  /** Reads a number within bounds; {@code what} names it in an error. */
  public static int parse(String what, String text, int min, int max) {
    long value = is(text) && text.length() <= 18 ? Long.parseLong(text) : -1;
    if (value < min || value > max) {
      throw new BadInputException(outOfRange(what, text, min, max));
    }
    return (int) value;
  }

  /** The words for text that is not a number within bounds. */
  public static String outOfRange(String what, String text, int min, int max) {
    return what
        + " must be a whole number from "
        + min
        + " to "
        + max
        + ", not "
        + Shown.quoted(text);
  }

  private static BigInteger byHalves(String digits) {
    if (digits.length() <= MAX_DIRECT_DIGITS) {
      return new BigInteger(digits);
    }
    int cut = digits.length() / 2;
    return byHalves(digits.substring(0, cut))
        .multiply(BigInteger.TEN.pow(digits.length() - cut))
        .add(byHalves(digits.substring(cut)));
  }
}
