package hanoi.check.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rule 1: the part of a text in which to look for the answer. Text in {@code <think>} tags is
 * dropped, and so is all before an unopened {@code </think>}. Of the rest, the answer is in the
 * last closed {@code <answer>} block, or failing that after the last unclosed one, or else in all
 * of it.
 */
public final class VisibleText {
  public static final Pattern TAG = Pattern.compile("(?i)<(/?)(think|answer)>");

  /** Ends a line as a tag does, so that the next has the same number. */
  public static final String SOFT_BREAK = "\f\n";

  /** In a row of a Markdown table, such a tag only wraps a cell. */
  private static final Pattern HTML_LINE_END =
      Pattern.compile("(?i)<br ?/?>|</(?:li|p|div|tr|h[1-6])>");

  /** Colour codes, and tags around a line. A {@code <b>} that is not closed may be a peg. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "\033\\[[0-9;?]{0,40}[A-Za-z]|(?i)&nbsp;|<b>(?=.{0,400}</b>)|</b>|</?(?:br|p|pre|code|div"
              + "|span|i|em|strong|li|ol|ul|tt|font|html|body|h[1-6]|table|thead|tbody|tr|td|th"
              + "|center)(?: [a-z]+=[^<>\n]{0,200})? ?/?>");

  /** What UTF-8 makes of the no-break space of Windows code pages. A run of them is damage. */
  private static final Pattern LONE_BAD_BYTE = Pattern.compile("(?<!\\ufffd)\\ufffd(?!\\ufffd)");

  private record Span(int start, int end) {}

  private final String text;
  private List<Span> outside = new ArrayList<>();
  private @Nullable List<Span> open;
  private @Nullable List<Span> closed;
  private @Nullable List<Span> closedBeforeThinking;

  private boolean isThinking; // a <think> is open
  private boolean isHidden; // and no <answer> has followed it

  public VisibleText(String raw) {
    text = raw.replace("\r\n", "\n").replace('\r', '\n').replace('\f', ' ');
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

    isThinking = opens;
    isHidden = opens;
  }

  /** What is visible, made {@link #plain}. Of what is hidden before it, the line ends remain. */
  public String text() {
    StringBuilder visible = new StringBuilder();
    int at = 0;
    for (Span span : closed != null ? closed : open != null ? open : outside) {
      visible.append("\n".repeat(lineEnds(text, at, span.start)));
      visible.append(text.substring(span.start, span.end));
      at = span.end;
      if (at < text.length()) {
        visible.append(SOFT_BREAK);
      }
    }
    return plain(visible.toString());
  }

  /** A text without markup, and with each character in its plainest form. */
  public static String plain(String raw) {
    String text =
        CharMatcher.ascii().matchesAllOf(raw)
            ? raw
            : Normalizer.normalize(raw, Normalizer.Form.NFKC);
    text = text.replace('\ufeff', ' ').replace('\u200b', ' ').replace('\ufe0f', ' ');
    if (text.contains("\ufffd")) {
      text = LONE_BAD_BYTE.matcher(text).replaceAll(" ");
    }
    return mayHoldMarkup(text)
        ? Splitter.on('\n')
            .splitToStream(text)
            .map(line -> mayHoldMarkup(line) ? withoutMarkup(line) : line)
            .collect(joining("\n"))
        : text;
  }

  private static boolean mayHoldMarkup(String text) {
    return text.contains("\033") || text.contains("<") || text.contains("&");
  }

  private static String withoutMarkup(String line) {
    String text = line.startsWith("|") ? line : HTML_LINE_END.matcher(line).replaceAll(SOFT_BREAK);
    text = MARKUP.matcher(text).replaceAll(found -> found.group().startsWith("\033") ? "" : " ");
    return text.replace("&gt;", ">").replace("&lt;", "<").replace("&rarr;", "→");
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
