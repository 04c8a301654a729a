package hanoi.io.text;

import java.math.BigInteger;

/** Makes text and numbers of any origin and length fit into a message. */
public final class MessageText {
  private static final int MAX_QUOTED = 64;

  /** Numbers up to about 80 digits are shown whole. */
  private static final int MAX_WHOLE_BITS = 266;

  private static final BigInteger TAIL = BigInteger.valueOf(1_000_000_000);

  private MessageText() {}

  /** The user's text in quotes, shortened and escaped. */
  public static String quoted(String text) {
    return "'" + escaped(text, MAX_QUOTED) + "'";
  }

  /** Cuts the middle out of a long text, and escapes characters that could control a terminal. */
  public static String escaped(String text, int maxLength) {
    int half = maxLength / 2;
    String kept =
        text.length() <= maxLength
            ? text
            : text.substring(0, half) + "..." + text.substring(text.length() - half);
    StringBuilder out = new StringBuilder();
    for (int c : kept.codePoints().toArray()) {
      switch (Character.getType(c)) {
        case Character.CONTROL,
            Character.FORMAT,
            Character.SURROGATE,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR ->
            out.append(String.format("\\u%04x", c));
        default -> out.appendCodePoint(c);
      }
    }
    return out.toString();
  }

  /**
   * Returns a number in full, or a long number as "about 1.2e90 (ending in ...)". Converting all of
   * a huge number to decimal would be slow.
   */
  public static String number(BigInteger value) {
    if (value.bitLength() <= MAX_WHOLE_BITS) {
      return value.toString();
    }
    int dropped = value.bitLength() - Long.SIZE;
    double log = Math.log10(value.shiftRight(dropped).doubleValue()) + dropped * Math.log10(2);
    String mantissa = Double.toString(Math.round(Math.pow(10, log % 1) * 1000) / 1000.0);
    String tail = value.mod(TAIL).add(TAIL).toString().substring(1);
    return "about " + mantissa + "e" + (long) log + " (ending in " + tail + ")";
  }

  /** A number with its noun: "1 move", "7 moves". */
  public static String counted(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The columns that a text takes in a terminal, where East Asian characters take two. */
  public static int width(String text) {
    int width = 0;
    for (int c : text.codePoints().toArray()) {
      boolean isWide =
          (c >= 0x1100 && c <= 0x115f)
              || (c >= 0x2e80 && c <= 0xd7a3)
              || (c >= 0xf900 && c <= 0xfaff)
              || (c >= 0xff01 && c <= 0xff60)
              || c >= 0x1f300;
      width += isWide ? 2 : Character.getType(c) == Character.NON_SPACING_MARK ? 0 : 1;
    }
    return width;
  }

  /** A text as one word that can be pasted into a shell. */
  public static String forShell(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
