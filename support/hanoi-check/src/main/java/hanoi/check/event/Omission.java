package hanoi.check.event;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** How surely some text says that moves are left out. A later constant is surer. */
public enum Omission {
  NONE,
  /**
   * As in "continue in the same way". It explains a next move that is illegal, and nothing else.
   */
  HINTED,
  /** As in "the last 5 moves". What follows counts only if it turns out to reach the goal. */
  LIKELY,
  /** As in "..." or "10 moves skipped". Nothing that follows counts. */
  STATED;

  /** A note about a gap is short, or says so at its start. */
  public static final int MAX_LENGTH = 400;

  private static final Pattern STATED_WORDS =
      Pattern.compile(
          "^[\\W_]*(?:\\.\\.\\.|⋮|⋯)|^\\W*(?:\\. \\. \\.|etc\\b|and so (?:on|forth))"
              + "|(?<!no )\\b(?:moves?|steps?|lines?|rest|list|output)\\b[^.:]{0,30}"
              + "(?<!not )(?<!no )\\b(?:omitted|skipped|truncated|elided|left out|not shown)"
              + "|^\\W*(?:omitted|skipped|truncated|omitting|skipping)\\b");

  private static final Pattern LIKELY_WORDS =
      Pattern.compile(
          "\\b(?:last|final|closing|ending) (?:(?:\\d+|few|several|two|three|four|five|ten) )?"
              + "(?:moves|steps)\\b(?! (?:list|sequence))|\\b(?:last|middle) (?:moves?|few)\\b|^\\W*ending\\b|\\bends? with\\b"
              + "|\\b\\d[\\d,]* more (?:moves|steps)\\b");

  private static final Pattern HINTED_WORDS =
      Pattern.compile(
          "\\.\\.\\.|\\b(?:continu|so on\\b|remaining|repeat|brevity|etc\\b|many more)");

  /** Each of the expressions needs one of these, which are far quicker to look for. */
  private static final List<String> CLUES =
      Splitter.on(',')
          .splitToList(
              "...,⋮,⋯,. . .,etc,so on,so forth,omit,skip,truncated,elided,left out,not shown,last,"
                  + "final,closing,end,middle,more,continu,remaining,repeat,brevity");

  public static Omission in(String text) {
    String lower = text.substring(0, Math.min(text.length(), MAX_LENGTH)).toLowerCase(Locale.ROOT);
    if (CLUES.stream().noneMatch(lower::contains)) {
      return NONE;
    }
    if (STATED_WORDS.matcher(lower).find()) {
      return STATED;
    }
    if (LIKELY_WORDS.matcher(lower).find()) {
      return LIKELY;
    }
    return HINTED_WORDS.matcher(lower).find() ? HINTED : NONE;
  }

  public Omission or(Omission other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
