package hanoi.io.answer;

import com.google.common.base.Ascii;

/**
 * Blanks out what a model's tags set apart from its answer. Line ends stay, so lines keep their
 * numbers.
 */
final class Tags {
  private Tags() {}

  /**
   * Drops think blocks, and all before an unopened one's end. An unclosed one runs up to an answer
   * tag, or to the end.
   */
  static boolean dropThinking(byte[] text) {
    boolean dropped = false;
    int open = -1;
    int blanked = 0; // all before this is blank already
    for (int at = 0; at < text.length; at++) {
      if (open < 0 && (endOf("<think>", text, at) > 0 || endOf("<thinking>", text, at) > 0)) {
        open = at;
      }
      int end = Math.max(endOf("</think>", text, at), endOf("</thinking>", text, at));
      if (end > 0) {
        blank(text, open < 0 ? blanked : open, end);
        blanked = open < 0 ? end : blanked;
        open = -1;
        dropped = true;
      }
    }
    int stop = open;
    while (open >= 0 && stop < text.length && endOf("<answer>", text, stop) < 0) {
      stop++;
    }
    blank(text, open, stop);
    return dropped || open >= 0;
  }

  /** Keeps the last closed answer block, or else what follows the last unclosed tag. */
  static boolean keepAnswer(byte[] text) {
    int open = -1;
    int begin = -1;
    int end = text.length;
    for (int at = 0; at < text.length; at++) {
      open = Math.max(open, endOf("<answer>", text, at));
      if (open >= 0 && endOf("</answer>", text, at) > 0) {
        begin = open;
        end = at;
        open = -1;
      }
    }
    begin = begin < 0 ? open : begin;
    blank(text, 0, begin);
    blank(text, end, text.length);
    return begin >= 0;
  }

  /** Where the tag ends if it starts here, in either case; or else -1. */
  private static int endOf(String tag, byte[] text, int at) {
    if (text[at] != '<' || at + tag.length() > text.length) {
      return -1;
    }
    for (int i = 1; i < tag.length(); i++) {
      if (Ascii.toLowerCase((char) text[at + i]) != tag.charAt(i)) {
        return -1;
      }
    }
    return at + tag.length();
  }

  private static void blank(byte[] text, int begin, int end) {
    for (int at = begin; at < end; at++) {
      if (text[at] != '\n' && text[at] != '\r') {
        text[at] = ' ';
      }
    }
  }
}
