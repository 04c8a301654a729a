package hanoi.io.text;

import com.google.common.base.Splitter;

/** Finds the word that was probably meant. */
public final class Spelling {
  private Spelling() {}

  /**
   * Returns an ending for a message, such as "; did you mean moves?", or "" if no choice is close.
   */
  public static String suggestion(String typed, Iterable<String> choices) {
    String nearest = "";
    String containing = ""; // as boj-1914 contains 1914
    int least = Math.min(3, 1 + Math.max(1, typed.length() / 3));
    for (String choice : choices) {
      if (containing.isEmpty()
          && Splitter.on('-').splitToList(choice).contains(typed)
          && !choice.equals(typed)) {
        containing = choice;
      }
      if (Math.abs(choice.length() - typed.length()) < least) {
        int distance = distance(typed.chars().toArray(), choice.chars().toArray());
        if (distance < least) {
          least = distance;
          nearest = choice;
        }
      }
    }
    nearest = nearest.isEmpty() ? containing : nearest;
    return nearest.isEmpty() || least == 0 ? "" : "; did you mean " + nearest + "?";
  }

  /** Whether at most two slips of the keyboard turn a word into what was typed. */
  public static boolean isNear(String typed, String word) {
    return Math.abs(typed.length() - word.length()) <= 2
        && distance(typed.chars().toArray(), word.chars().toArray()) <= 2;
  }

  /** The fewest items to insert, delete, change or swap with a neighbour, to turn a into b. */
  private static int distance(int[] a, int[] b) {
    // [i][j]: between the first i items of a and the first j of b
    int[][] cost = new int[a.length + 1][b.length + 1];
    for (int i = 0; i <= a.length; i++) {
      for (int j = 0; j <= b.length; j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
        cost[i][j] = Math.min(change, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
          cost[i][j] = Math.min(cost[i][j], 1 + cost[i - 2][j - 2]);
        }
      }
    }
    return cost[a.length][b.length];
  }
}
