package hanoi.check.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * Removes colour codes, HTML and LaTeX from a text, and turns unusual forms of characters into
 * plain ones.
 */
public final class Markup {
  /**
   * Stands for a tag that ends a line, such as {@code <br>}. It starts a new line for the reader,
   * but does not count in the line numbers of reports.
   */
  public static final String SOFT_BREAK = "\f\n";

  /** In a row of a Markdown table, such a tag only wraps a cell. */
  private static final Pattern HTML_LINE_END =
      Pattern.compile("(?i)<br ?/?>|</(?:li|p|div|tr|h[1-6])>");

  /**
   * Colour codes, the tokens around a model's message, and tags around a line. A {@code <b>} that
   * is not closed may be a peg.
   */
  private static final Pattern MARKUP =
      Pattern.compile(
          "\033\\[[0-9;?]{0,40}[A-Za-z]|<\\|(?:message|end|return|end_of_msg|assistant_end)\\|>|"
              + "<\\|(?:START|END)_(?:RESPONSE|TEXT)\\|>|<\\|(?:open|close)\\|>\\w{1,9}<\\|sep\\|>|"
              + "(?i)&nbsp;|<b>(?=.{0,400}</b>)|</b>|</?(?:br|p|pre|code|div"
              + "|span|i|em|strong|li|ol|ul|tt|font|html|body|h[1-6]|table|thead|tbody|tr|td|th"
              + "|center)(?: [a-z]+=[^<>\n]{0,200})? ?/?>");

  /** LaTeX's inline brackets, and its fonts, as in <code>\text{A}</code>. */
  private static final Pattern LATEX =
      Pattern.compile("\\\\[()]|\\\\(?:text|math)[a-z]{0,4}\\{([^{}]*+)}");

  private Markup() {}

  /** A text without markup, and with each character in its plainest form. */
  public static String strip(String raw) {
    String text =
        CharMatcher.ascii().matchesAllOf(raw)
            ? raw
            : Normalizer.normalize(raw, Normalizer.Form.NFKC);
    text = text.replace('\ufeff', ' ').replace('\u200b', ' ').replace('\ufe0f', ' ');
    return mayHoldMarkup(text)
        ? Splitter.on('\n')
            .splitToStream(text)
            .map(line -> mayHoldMarkup(line) ? withoutMarkup(line) : line)
            .collect(joining("\n"))
        : text;
  }

  private static boolean mayHoldMarkup(String text) {
    return text.contains("\033") || text.contains("<") || text.contains("&") || text.contains("\\");
  }

  private static String withoutMarkup(String line) {
    String text = line.startsWith("|") ? line : HTML_LINE_END.matcher(line).replaceAll(SOFT_BREAK);
    text = MARKUP.matcher(text).replaceAll(found -> found.group().startsWith("\033") ? "" : " ");
    text = LATEX.matcher(text).replaceAll(" $1 ");
    return text.replace("&gt;", ">").replace("&lt;", "<").replace("&rarr;", "→");
  }
}
