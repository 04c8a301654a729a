package hanoi.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.internal.Range;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A number of moves: immutable, never negative, and compared by value. It can have hundreds of
 * millions of digits, so a solver may subclass it to give a remainder or the digits without
 * building a {@link BigInteger}.
 */
public abstract class Count {
  /** For subclasses, which must be immutable. */
  protected Count() {}

  /**
   * Wraps a number.
   *
   * @param moves 0 or more
   * @throws IllegalArgumentException if it is negative
   */
  public static Count of(long moves) {
    return of(BigInteger.valueOf(moves));
  }

  /**
   * Wraps a number.
   *
   * @param moves 0 or more
   * @throws IllegalArgumentException if it is negative
   */
  public static Count of(BigInteger moves) {
    Range.checkNotNegative("a count", moves);
    return new Count() {
      @Override
      public BigInteger toBigInteger() {
        return moves;
      }
    };
  }

  /** {@return the exact value} */
  public abstract BigInteger toBigInteger();

  /** {@return the exact value, or empty if it does not fit in a {@code long}} */
  public OptionalLong toLong() {
    BigInteger value = toBigInteger();
    return value.bitLength() < Long.SIZE
        ? OptionalLong.of(value.longValue())
        : OptionalLong.empty();
  }

  /**
   * Divides it.
   *
   * @param modulus 1 or more
   * @throws ArithmeticException if the modulus is not positive
   */
  public BigInteger mod(BigInteger modulus) {
    return toBigInteger().mod(modulus);
  }

  /**
   * Writes its digits in ASCII, with no line end.
   *
   * @param out is neither flushed nor closed
   * @throws IOException if a write fails
   */
  public void writeDecimal(OutputStream out) throws IOException {
    out.write(toString().getBytes(US_ASCII));
  }

  /**
   * Checks an offset into a solution of this length, as a solution does before it jumps.
   *
   * @throws IllegalArgumentException unless it is from 0 to this count
   */
  public final void checkOffset(BigInteger moves) {
    Range.checkNotNegative("an offset", moves);
    if (moves.signum() > 0 && moves.compareTo(toBigInteger()) > 0) {
      String count = toLong().isPresent() ? "the " + this + " moves" : "the moves";
      throw new IllegalArgumentException("the offset is past the end of " + count);
    }
  }

  @Override
  @SuppressWarnings("exports") // callers compile without JSpecify
  public final boolean equals(@Nullable Object other) {
    return other instanceof Count that && toBigInteger().equals(that.toBigInteger());
  }

  @Override
  public final int hashCode() {
    return toBigInteger().hashCode();
  }

  /** {@return its decimal digits, in every release; {@link #writeDecimal} may be much faster} */
  @Override
  public final String toString() {
    // BigInteger.toString builds tables that a short run would notice.
    OptionalLong small = toLong();
    return small.isPresent() ? Long.toString(small.getAsLong()) : toBigInteger().toString();
  }
}
