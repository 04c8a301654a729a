package hanoi.test.mark;

import java.util.Optional;

/**
 * An output that ends in one text again and again, as when a program asks for ever for more input.
 *
 * @param start what comes before the repetition
 * @param repeated one round of it
 */
record EndlessOutput(String start, String repeated) {
  /** This many characters at the end are ignored, since the cut may have damaged them. */
  private static final int DAMAGED_END = 4;

  /**
   * This many characters from the middle are searched for backwards, to find the length of a round.
   */
  private static final int SAMPLE = 4096;

  /**
   * Finds the repetition. Empty unless the whole second half of the output is one text repeated.
   */
  static Optional<EndlessOutput> in(String output) {
    int end = Math.max(0, output.length() - DAMAGED_END);
    int half = end / 2;
    int earlier =
        output.lastIndexOf(output.substring(half, Math.min(end, half + SAMPLE)), half - 1);
    int period = half - earlier;
    if (earlier < 0 || !output.regionMatches(earlier, output, half, end - half)) {
      return Optional.empty();
    }
    int start = earlier;
    while (start > 0 && output.charAt(start - 1) == output.charAt(start - 1 + period)) {
      start--;
    }
    return Optional.of(
        new EndlessOutput(output.substring(0, start), output.substring(start, start + period)));
  }

  /** What the program would have printed, had it stopped after one round. */
  String firstRound() {
    return start + repeated;
  }
}
