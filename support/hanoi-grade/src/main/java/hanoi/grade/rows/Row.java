package hanoi.grade.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hanoi.api.BadInputException;
import hanoi.io.text.Json;

/**
 * One row as it was read.
 *
 * @param line where it starts
 * @param fields the keys that were wanted, as far as any damage
 * @param damage why it cannot be graded, or empty
 */
public record Row(long line, ObjectNode fields, String damage) {
  JsonNode at(String path) {
    return Json.at(fields, path);
  }

  void checkSound() {
    if (!damage.isEmpty()) {
      throw new BadInputException(damage);
    }
  }
}
