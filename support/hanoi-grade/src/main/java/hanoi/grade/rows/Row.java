package hanoi.grade.rows;

import hanoi.api.BadInputException;
import hanoi.io.text.JsonValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One row as it was read: the keys that were wanted, as far as any damage. */
public final class Row {
  /** Where it starts. */
  public final long line;

  private final Map<String, JsonValue> fields = new HashMap<>();
  private final Set<String> repeatedKeys = new HashSet<>();
  private @Nullable String damage;

  Row(long line) {
    this.line = line;
  }

  void put(String key, JsonValue value) {
    if (fields.put(key, value) != null) {
      repeatedKeys.add(key);
    }
  }

  void spoil(String why) {
    damage = why;
  }

  /** The value at a path, or null if it leads nowhere. Of a repeated key, the last counts. */
  @Nullable JsonValue at(String path) {
    return new JsonValue.Fields(fields).at(path);
  }

  /** Refuses a row that is damaged, or that gives one of some keys twice. */
  void checkSound(List<String> keys) {
    if (damage != null) {
      throw new BadInputException(damage);
    }
    for (String key : repeatedKeys) {
      if (keys.contains(key) && !key.equals("id")) {
        throw new BadInputException("the key " + key + " is given twice");
      }
    }
  }
}
