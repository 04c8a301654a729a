package hanoi.check.printout;

import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import hanoi.io.format.MovePattern;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The wording of one statement of a program.
 *
 * @param model one of its lines
 * @param slots by the index of a word of that line: what varies there
 * @param isCertain whether known words state the direction and the disk, so that nothing is guessed
 */
public record LearnedPattern(Line model, Map<Integer, MovePattern.Slot> slots, boolean isCertain) {
  /** The move on a line that has this wording. */
  public @Nullable WrittenMove match(Line line) {
    Tokens words = line.words();
    if (words.size() != model.words().size()) {
      return null;
    }
    Map<MovePattern.Slot, String> values = new EnumMap<>(MovePattern.Slot.class);
    for (int i = 0; i < words.size(); i++) {
      if (!fits(words.get(i), i)) {
        return null;
      }
      values.put(slots.getOrDefault(i, MovePattern.Slot.ANY), words.get(i).text());
    }
    return new WrittenMove(
        line.number(),
        "pattern",
        values.getOrDefault(MovePattern.Slot.STEP, ""),
        "",
        values.getOrDefault(MovePattern.Slot.DISK, ""),
        values.getOrDefault(MovePattern.Slot.FROM, ""),
        values.getOrDefault(MovePattern.Slot.TO, ""));
  }

  private boolean fits(Token token, int index) {
    Token wanted = model.words().get(index);
    MovePattern.Slot slot = slots.get(index);
    if (slot == MovePattern.Slot.ANY) {
      return token.isValue() || token.kind().isWord();
    }
    if (wanted.is(Kind.NUMBER)) {
      return token.is(Kind.NUMBER);
    }
    if (slot != null) {
      return wanted.isValue() ? token.isAny(Kind.LETTER, Kind.NAME) : token.kind().isWord();
    }
    // A prompt with no space after it runs into the first word.
    return token.text().equalsIgnoreCase(wanted.text())
        || (index == 0 && wanted.kind().isWord() && token.text().endsWith(wanted.text()));
  }

  /** As {@code --pattern} takes it. */
  public String text() {
    StringBuilder text = new StringBuilder();
    int copied = model.tokens().get(0).start();
    for (Map.Entry<Integer, MovePattern.Slot> slot : new TreeMap<>(slots).entrySet()) {
      Token token = model.words().get(slot.getKey());
      text.append(model.source(), copied, token.start()).append(slot.getValue().mark);
      copied = token.end();
    }
    return text.append(model.source(), copied, model.tokens().get(model.tokens().size() - 1).end())
        .toString();
  }
}
