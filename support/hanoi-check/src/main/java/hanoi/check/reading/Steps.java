package hanoi.check.reading;

import java.util.List;

/** Tells a move's own number from its disk, where no word says which it is. */
final class Steps {
  private Steps() {}

  /** Whether over three numbers in four count up by one. A draft may have counted before. */
  static boolean countUp(List<Integer> numbers) {
    int counting = 0;
    for (int i = 0; i < numbers.size(); i++) {
      counting += (i == 0 ? numbers.get(0) <= 1 : numbers.get(i) == numbers.get(i - 1) + 1) ? 1 : 0;
    }
    return 4 * counting > 3 * numbers.size();
  }
}
