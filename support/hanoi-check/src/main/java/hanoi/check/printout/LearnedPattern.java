package hanoi.check.printout;

import hanoi.check.event.Line;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import hanoi.io.format.MovePattern.Slot;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The wording of one statement of a program.
 *
 * @param model one of its lines
 * @param slots by the index of a token of that line: what varies there
 * @param isCertain whether known words state the direction and the disk, so that nothing is guessed
 */
public record LearnedPattern(Line model, Map<Integer, Slot> slots, boolean isCertain)
    implements Notation {
  @Override
  public List<WrittenMove> moves(Tokens words) {
    if (words.size() != model.words().size()) {
      return List.of();
    }
    Map<Slot, String> values = new EnumMap<>(Slot.class);
    for (int i = 0; i < words.size(); i++) {
      if (!fits(words.get(i), i)) {
        return List.of();
      }
      values.put(slots.getOrDefault(i, Slot.ANY), words.get(i).text());
    }
    return List.of(WrittenMove.ofSlots(slot -> values.getOrDefault(slot, "")));
  }

  private boolean fits(Token token, int index) {
    Token wanted = model.words().get(index);
    Slot slot = slots.get(index);
    if (slot == Slot.ANY) {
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
    Tokens words = model.words();
    StringBuilder text = new StringBuilder();
    int copied = words.get(0).start();
    for (Map.Entry<Integer, Slot> slot : new TreeMap<>(slots).entrySet()) {
      Token token = words.get(slot.getKey());
      text.append(words.source(), copied, token.start()).append(slot.getValue().mark);
      copied = token.end();
    }
    return text.append(words.source(), copied, words.last().end()).toString();
  }
}
