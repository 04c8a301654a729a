package hanoi.show.explain;

import hanoi.io.text.MessageText;
import java.math.BigInteger;

/** Phrases that the lesson, the plan and the tree share. */
final class Words {
  private Words() {}

  /** As in "disk 2" or "disks 1-3". */
  static String disks(int smallest, int largest) {
    return (smallest == largest ? "disk " : "disks " + smallest + "-") + largest;
  }

  /** As in "1 move" or "7 moves". A number of more than 80 digits is rounded. */
  static String moves(BigInteger count) {
    return MessageText.number(count) + (count.equals(BigInteger.ONE) ? " move" : " moves");
  }
}
