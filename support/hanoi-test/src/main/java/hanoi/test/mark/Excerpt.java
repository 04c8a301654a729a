package hanoi.test.mark;

import com.google.common.base.Strings;
import hanoi.io.text.MessageText;
import java.util.List;

/**
 * Shows a part of a text under a title. It escapes control characters, and marks cuts with dots.
 */
public final class Excerpt {
  private static final int LINES_AROUND = 3;
  private static final int LINES_AT_EACH_END = 8;
  static final int WIDTH = 120;

  private Excerpt() {}

  /** The first and the last lines. */
  public static String ends(String title, String text) {
    List<String> lines = text.lines().toList();
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      if (i < LINES_AT_EACH_END || i >= lines.size() - LINES_AT_EACH_END) {
        shown.append("  " + cut(lines.get(i), 0) + "\n");
      } else if (i == LINES_AT_EACH_END) {
        shown.append("  ...\n");
      }
    }
    return titled(title, shown.toString());
  }

  /** The lines around a place, with their numbers. Lines and columns count from 1. */
  public static String around(String title, String text, long line, int column) {
    long first = Math.max(1, line - LINES_AROUND);
    int wanted = (int) (line - first) + LINES_AROUND + 1;
    List<String> lines = text.lines().skip(first - 1).limit(wanted + 1L).toList();
    int width = Long.toString(first + Math.min(wanted, lines.size()) - 1).length();
    StringBuilder shown = new StringBuilder(first > 1 ? "  ...\n" : "");
    for (int i = 0; i < Math.min(wanted, lines.size()); i++) {
      boolean isFault = first + i == line;
      shown
          .append(isFault ? "> " : "  ")
          .append(Strings.padStart(Long.toString(first + i), width, ' '))
          .append(" | ")
          .append(cut(lines.get(i), isFault ? column : 0))
          .append('\n');
    }
    return titled(title, shown + (lines.size() > wanted ? "  ...\n" : ""));
  }

  private static String titled(String title, String lines) {
    return MessageText.escaped(title, 500) + ":\n" + (lines.isEmpty() ? "  (nothing)\n" : lines);
  }

  /** As much of a line as fits, around a column. Unusual spaces are shown as escapes. */
  private static String cut(String line, int column) {
    int start = Math.max(0, Math.min(column - WIDTH / 2, line.length() - WIDTH));
    int end = Math.min(line.length(), start + WIDTH);
    return (start > 0 ? "..." : "")
        + visible(line.substring(start, end).replace('\t', ' '))
        + (end < line.length() ? "..." : "");
  }

  static String visible(String text) {
    return MessageText.escaped(text, 500).replace("\u00a0", "\\u00a0").replace("\u3000", "\\u3000");
  }
}
