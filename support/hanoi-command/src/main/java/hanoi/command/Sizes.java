package hanoi.command;

import com.google.common.base.Splitter;
import hanoi.api.Position;
import hanoi.io.text.WholeNumber;
import java.util.List;

/** A range of numbers of disks, written as {@code 1..8}, or as {@code 4} for a single size. */
public record Sizes(int least, int most) {
  public static boolean isRange(String word) {
    return word.matches("[0-9]+\\.\\.[0-9]+");
  }

  public static Sizes parse(String word) {
    List<String> ends = Splitter.on("..").limit(2).splitToList(word);
    int least =
        WholeNumber.parse(
            "a number of disks, as in 4 or 1..8,", ends.get(0), 0, Position.MAX_DISKS);
    return new Sizes(
        least,
        WholeNumber.parse(
            "the last number of disks", ends.get(ends.size() - 1), least, Position.MAX_DISKS));
  }

  public int count() {
    return most - least + 1;
  }
}
