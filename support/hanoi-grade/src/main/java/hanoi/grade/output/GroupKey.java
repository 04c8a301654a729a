package hanoi.grade.output;

import com.fasterxml.jackson.databind.JsonNode;
import hanoi.io.text.Json;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value by which rows are grouped and sorted: numbers come first, in numeric order, and other
 * values follow in the order of their text. The numbers 10 and 10.0 are one group, but the strings
 * "3.1" and "3.10" are two.
 *
 * @param number its numeric value, if it is a number or a string that looks like one
 */
record GroupKey(String text, @Nullable BigDecimal number) implements Comparable<GroupKey> {
  /** Longer numbers would be slow to compare, and are sorted as text. */
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,999}(\\.\\d{1,999})?([eE][-+]?\\d{1,2})?");

  private static final Comparator<GroupKey> ORDER =
      Comparator.comparing(
              GroupKey::number, Comparator.nullsLast(Comparator.<BigDecimal>naturalOrder()))
          .thenComparing(GroupKey::text);

  static GroupKey of(JsonNode value) {
    String text = Json.text(value);
    if (!NUMBER.matcher(text).matches()) {
      return new GroupKey(text, null);
    }
    BigDecimal number = new BigDecimal(text);
    return new GroupKey(
        value.isTextual() ? text : number.stripTrailingZeros().toPlainString(), number);
  }

  @Override
  public int compareTo(GroupKey other) {
    return ORDER.compare(this, other);
  }
}
