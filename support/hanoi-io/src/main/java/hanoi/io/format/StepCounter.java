package hanoi.io.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;

/**
 * Counts the moves for the slot {step}. The number is kept as decimal digits, because --skip can
 * make it longer than a long.
 */
final class StepCounter {
  /** Room to grow: no run lives to write 10^20 moves. */
  private static final int SPARE_DIGITS = 20;

  private final byte[] digits; // with leading zeros
  private int first = SPARE_DIGITS; // the index of the first digit that is written

  StepCounter(BigInteger skipped) {
    digits = ("0".repeat(SPARE_DIGITS) + skipped.add(BigInteger.ONE)).getBytes(US_ASCII);
  }

  int maxLength() {
    return digits.length;
  }

  /** Writes the number at an offset, and gives the offset after it. */
  int write(byte[] text, int at) {
    System.arraycopy(digits, first, text, at, digits.length - first);
    return at + digits.length - first;
  }

  void advance() {
    int at = digits.length - 1;
    while (digits[at] == '9') {
      digits[at--] = '0';
    }
    digits[at]++;
    first = Math.min(first, at);
  }
}
