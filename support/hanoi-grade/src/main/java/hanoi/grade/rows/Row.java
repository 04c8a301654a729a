package hanoi.grade.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hanoi.api.BadInputException;
import hanoi.io.text.Json;

/**
 * One JSON object as it was read from a file.
 *
 * @param line the line on which the row starts
 * @param fields the keys that were asked for; in a damaged row, those before the damage
 * @param error why the row cannot be graded, or "" if it is valid
 */
public record Row(long line, ObjectNode fields, String error) {
  JsonNode at(String path) {
    return Json.at(fields, path);
  }

  void checkValid() {
    if (!error.isEmpty()) {
      throw new BadInputException(error);
    }
  }
}
