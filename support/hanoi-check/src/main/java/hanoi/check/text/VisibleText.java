package hanoi.check.text;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text in which to look for the answer. Text in {@code <think>} tags is dropped, and
 * so is all before an unopened {@code </think>}. Of the rest, the answer is in the last closed
 * {@code <answer>} block, or failing that after the last unclosed one, or else in all of it.
 */
public final class VisibleText {
  public static final Pattern TAG = Pattern.compile("(?i)<(/?)(think|answer)>");

  private static final Pattern HTML_LINE_END =
      Pattern.compile("(?i)<br ?/?>|</(?:li|p|div|tr|h[1-6])>");

  private static final CharMatcher LINE_END = CharMatcher.anyOf("\r\n");

  private record Span(int start, int end) {}

  private final String text;
  private List<Span> outside = new ArrayList<>();
  private @Nullable List<Span> open;
  private @Nullable List<Span> closed;
  private @Nullable List<Span> closedBeforeThinking;
  private boolean hasThought;
  private boolean isThinking; // a <think> is open
  private boolean isHidden; // and no <answer> has followed it

  public VisibleText(String text) {
    this.text = text;
    int taken = 0;
    Matcher tag = TAG.matcher(text);
    for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
      if (tag.region(at, text.length()).lookingAt()) {
        take(taken, at);
        follow(tag.group(2), tag.group(1).isEmpty());
        taken = tag.end();
      }
    }
    take(taken, text.length());
  }

  private void take(int start, int end) {
    if (!isHidden && start < end) {
      (open == null ? outside : open).add(new Span(start, end));
    }
  }

  private void follow(String tag, boolean opens) {
    if (tag.equalsIgnoreCase("think")) {
      think(opens);
    } else if (opens) {
      open = new ArrayList<>();
      isHidden = false;
    } else if (open != null) {
      closed = open;
      open = null;
    }
  }

  private void think(boolean opens) {
    if (opens && !isThinking) {
      closedBeforeThinking = closed;
    } else if (!opens) {
      closed = isThinking ? closedBeforeThinking : null;
      if (!isThinking) {
        outside = new ArrayList<>();
      }
      if (!isHidden) {
        open = null;
      }
    }
    hasThought = true;
    isThinking = opens;
    isHidden = opens;
  }

  /** Whether the text has a {@code <think>} block, and no {@code <answer>} block. */
  public boolean thinksWithoutAnswerBlock() {
    return hasThought && closed == null && open == null;
  }

  /** Whether the text ends within a {@code <think>} block. */
  public boolean endsHidden() {
    return isHidden;
  }

  /** Whether the answer is in a block that has been closed. */
  public boolean isClosed() {
    return closed != null && !isThinking;
  }

  /** Whether an {@code <answer>} block stands among other text, which was therefore not read. */
  public boolean leavesTextOut() {
    return (closed != null || open != null)
        && outside.stream().anyMatch(span -> !text.substring(span.start, span.end).isBlank());
  }

  /** The visible lines, numbered as in the whole text. Equal lines share their tokens. */
  public List<Line> lines(long firstNumber, Lexer lexer) {
    List<Line> lines = new ArrayList<>();
    Map<String, Line> seen = new HashMap<>();
    long number = firstNumber;
    int at = 0;
    boolean hasReturns = text.indexOf('\r') >= 0;
    for (Span span : closed != null ? closed : open != null ? open : outside) {
      number += lineEnds(text, at, span.start);
      for (at = span.start; at < span.end; ) {
        int end = hasReturns ? LINE_END.indexIn(text, at) : text.indexOf('\n', at);
        if (end < 0 || end > span.end) {
          end = span.end;
        }
        for (String part : atHtmlLineEnds(text.substring(at, end))) {
          Line line = seen.computeIfAbsent(part, raw -> lexer.line(0, raw, true));
          lines.add(
              new Line(number, line.source(), line.tokens(), line.words(), end < text.length()));
        }
        at = Math.min(span.end, end + (text.startsWith("\r\n", end) ? 2 : 1));
        number += at > end ? 1 : 0;
      }
    }
    return lines;
  }

  /** In a row of a Markdown table, {@code <br>} only wraps a cell. */
  private static List<String> atHtmlLineEnds(String line) {
    return line.indexOf('<') < 0 || line.startsWith("|")
        ? List.of(line)
        : List.of(HTML_LINE_END.split(line, -1));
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
