package hanoi.check.text;

import java.util.List;

/** Java 17 has no {@code List.getLast}, and the null checker takes Guava's to return null. */
public final class Last {
  private Last() {}

  public static <T> T of(List<T> items) {
    return items.get(items.size() - 1);
  }
}
