package hanoi.check.event;

import hanoi.check.text.Kind;
import hanoi.check.text.Tokens;
import hanoi.io.format.MovePattern.Slot;
import hanoi.io.text.WholeNumber;
import java.util.List;
import java.util.function.Function;

/**
 * A move as the answer writes it. What its pegs and its lead mean shows only in a whole attempt.
 *
 * @param notation its name in reports
 * @param step the number of a label such as "Step 4:", or empty
 * @param lead a bare number in front, which is a step or a disk; or empty
 * @param disk the number of its disk, or empty
 */
public record WrittenMove(
    long line, String notation, String step, String lead, String disk, String from, String to)
    implements Event {
  public static final int ABSENT = -1;

  /** A move that does not know its line yet. */
  public WrittenMove(String notation, String step, String disk, String from, String to) {
    this(0, notation, step, "", disk, from, to);
  }

  /** A move by a pattern, given the text in each of its slots. */
  public static WrittenMove ofSlots(Function<Slot, String> text) {
    return new WrittenMove(
        "pattern",
        text.apply(Slot.STEP),
        text.apply(Slot.DISK),
        text.apply(Slot.FROM),
        text.apply(Slot.TO));
  }

  /** The value of digits; {@link #ABSENT} if there are none, and the largest int if too many. */
  public static int valueOf(String digits) {
    if (digits.isEmpty()) {
      return ABSENT;
    }
    return digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
  }

  /** The values of the numbers among some tokens. */
  public static List<Integer> numbersIn(Tokens words) {
    return words.stream()
        .filter(token -> token.is(Kind.NUMBER))
        .map(token -> valueOf(token.text()))
        .toList();
  }

  public boolean isIn(String name) {
    return notation.equals(name);
  }

  public boolean hasPegsOf(WrittenMove other) {
    return from.equalsIgnoreCase(other.from) && to.equalsIgnoreCase(other.to);
  }

  /** Whether a header or the word "disk" says which of its numbers are the pegs. */
  public boolean statesOrder() {
    return isIn("csv") || (isIn("words") && !disk.isEmpty());
  }

  /** Whether it goes from a peg to itself, or names a number that no peg could have. */
  public boolean isNonsense(int pegs) {
    return isNonsense(from, to, pegs);
  }

  public static boolean isNonsense(String from, String to, int pegs) {
    return from.equalsIgnoreCase(to) || isBeyond(from, pegs) || isBeyond(to, pegs);
  }

  public static boolean isBeyond(String peg, int pegs) {
    return WholeNumber.is(peg) && valueOf(peg) > pegs;
  }

  public WrittenMove withDisk(String number) {
    return new WrittenMove(line, notation, step, lead, number, from, to);
  }

  public WrittenMove onLine(long number) {
    return new WrittenMove(number, notation, step, lead, disk, from, to);
  }
}
