package hanoi.check.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a reply in which to look for the answer.
 *
 * <p>A <em>thought</em> is the reasoning that a model writes between markers such as {@code
 * <think>} and {@code </think>}. Thoughts are hidden. If a thought ends that was never opened,
 * everything before its end is hidden.
 *
 * <p>If the rest has {@code <answer>} blocks, only the last closed one is visible. If none is
 * closed, the text after the last opening tag is visible. Inside a thought that never ends, a block
 * counts only if it has its closing tag.
 */
public final class VisibleText {
  private record Span(int start, int end) {}

  /**
   * The parts of the text that could be the answer. The reply has one of these, and so has a
   * thought while it is open.
   */
  private static final class Parts {
    final List<Span> outside = new ArrayList<>(); // the text outside <answer> blocks
    @Nullable List<Span> open; // the <answer> block that has not been closed yet
    @Nullable List<Span> closed; // the latest <answer> block that was closed

    void take(Span span) {
      if (span.start < span.end) {
        (open == null ? outside : open).add(span);
      }
    }
  }

  private final String text;
  private Parts reply = new Parts();
  private @Nullable Parts thought; // the one that is open
  private int firstThoughtEnd = -1;
  private boolean closesUnopenedBlock;

  /** Takes a text, and whether it starts within a thought, as a later part of a long one may. */
  public VisibleText(String raw, boolean startsInThought) {
    text = raw.replace("\r\n", "\n").replace('\r', '\n').replace('\f', ' ');
    thought = startsInThought ? new Parts() : null;
    int taken = 0;
    for (ModelMarker.Found found : ModelMarker.in(text)) {
      parts().take(new Span(taken, found.start()));
      follow(found);
      taken = found.end();
    }
    parts().take(new Span(taken, text.length()));
  }

  private Parts parts() {
    return thought == null ? reply : thought;
  }

  private void follow(ModelMarker.Found found) {
    Parts parts = parts();
    switch (found.marker()) {
      case THOUGHT_START -> thought = thought == null ? new Parts() : thought;
      case THOUGHT_END -> {
        reply = thought == null ? new Parts() : reply;
        thought = null;
        firstThoughtEnd = firstThoughtEnd < 0 ? found.end() : firstThoughtEnd;
      }
      case ANSWER_START -> parts.open = new ArrayList<>();
      case ANSWER_END -> {
        closesUnopenedBlock |= parts.open == null;
        parts.closed = parts.open == null ? parts.closed : parts.open;
        parts.open = null;
      }
    }
  }

  private @Nullable List<Span> closedBlock() {
    return parts().closed != null ? parts().closed : reply.closed;
  }

  /**
   * What is visible, without markup. Hidden text leaves empty lines, so that the lines keep their
   * numbers.
   */
  public String text() {
    List<Span> closed = closedBlock();
    StringBuilder visible = new StringBuilder();
    int at = 0;
    for (Span span : closed != null ? closed : reply.open != null ? reply.open : reply.outside) {
      visible.append("\n".repeat(lineEnds(text, at, span.start)));
      visible.append(text.substring(span.start, span.end));
      at = span.end;
      if (at < text.length()) {
        visible.append(Markup.SOFT_BREAK);
      }
    }
    return Markup.strip(visible.toString());
  }

  /** Whether the text ends within a thought that has given no answer. */
  public boolean endsInThought() {
    return thought != null && thought.closed == null;
  }

  /** Whether the answer is in a block that has been closed. */
  public boolean isClosed() {
    return closedBlock() != null;
  }

  /**
   * Whether it closes a block that it does not open, which an earlier part of the text may have
   * done.
   */
  public boolean closesUnopenedBlock() {
    return closesUnopenedBlock;
  }

  /** Whether a thought has ended by a line, counted from 0. */
  public boolean hasThoughtBefore(long line) {
    return firstThoughtEnd >= 0 && lineEnds(text, 0, firstThoughtEnd) <= line;
  }

  /** Whether an {@code <answer>} block stands among other text, which was therefore not read. */
  public boolean leavesTextOut() {
    return (isClosed() || reply.open != null)
        && reply.outside.stream().anyMatch(span -> !text.substring(span.start, span.end).isBlank());
  }

  /** How many line ends, of any kind, a part of a text holds. */
  public static int lineEnds(String text, int start, int end) {
    int count = 0;
    for (int at = start; at < end; at++) {
      char c = text.charAt(at);
      count += c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1)) ? 1 : 0;
    }
    return count;
  }
}
