package hanoi.grade.rows;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/**
 * One reply with the row that holds it. Each gets one report.
 *
 * @param serviceValues the id, model and tokens, as far as a known service's row gives them
 * @param failure why the service gave no reply, or "" if it gave one
 */
public record ReplyInRow(
    Row row, Reply reply, Map<String, JsonNode> serviceValues, String failure) {}
