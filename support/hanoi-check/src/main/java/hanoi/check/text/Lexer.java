package hanoi.check.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns the text of a line into tokens. Not thread-safe. */
public final class Lexer {
  /** Colour codes, and the tags that programs for the web print around a line. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "\033\\[[0-9;?]{0,40}[A-Za-z]|(?i)</?(?:br|p|pre|code|div|span|b|i|em|strong|li|ol|ul|tt"
              + "|font|html|body|h[1-6]|table|thead|tbody|tr|td|th|center)(?: [a-z]+=[^<>]{0,200})? ?/?>|&nbsp;");

  private static final Pattern ARROW = Pattern.compile("[-=–—─]{1,20}>{1,3}");

  private static final Pattern LEFT_ARROW = Pattern.compile("<{1,3}[-=–—─]{1,20}+(?!>)");

  /** What UTF-8 makes of the no-break space of Windows code pages. A run of them is damage. */
  private static final Pattern LONE_BAD_BYTE = Pattern.compile("(?<!\\ufffd)\\ufffd(?!\\ufffd)");

  /** Most tokens are one ASCII character, and share these texts. */
  private static final String[] ASCII =
      IntStream.range(0, 0x80).mapToObj(Character::toString).toArray(String[]::new);

  /** A number ends in these without changing: 1.0 from a spreadsheet, or 2nd. */
  private static final Pattern NUMBER_END = Pattern.compile("\\.0+(?![0-9])|(?:st|nd|rd|th)\\b");

  private static final Pattern CONTRACTION = Pattern.compile("['’]\\p{Ll}+");
  private static final Pattern FRACTION = Pattern.compile("\\.[0-9]+");

  private final List<String> names; // longest first, so that "left2" is not taken for "left"
  private String text = "";
  private Token[] found = new Token[64];

  public Lexer(List<String> pegNames) {
    names =
        pegNames.stream()
            .map(Lexer::plain)
            .filter(name -> !name.matches("[0-9]+|[A-Za-z]|")) // those are tokens anyway
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
  }

  /** The text without markup, and with each character in its plainest form. */
  public static String plain(String raw) {
    String text = raw;
    if (text.getBytes(UTF_8).length > text.length()) { // the quickest test for more than ASCII
      text = Normalizer.normalize(text, Normalizer.Form.NFKC);
      text = CharMatcher.anyOf("\ufeff\u200b\ufe0f").replaceFrom(text, ' ');
      text = LONE_BAD_BYTE.matcher(text).replaceAll(" ");
    }
    if (text.indexOf('\033') >= 0 || text.indexOf('<') >= 0 || text.indexOf('&') >= 0) {
      text = MARKUP.matcher(text).replaceAll(found -> found.group().charAt(0) == '\033' ? "" : " ");
      text = text.replace("&gt;", ">").replace("&lt;", "<").replace("&rarr;", "→");
    }
    return text;
  }

  public Line line(long number, String raw, boolean isEnded) {
    text = plain(raw);
    int count = 0;
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      if (c == ' ' || Character.isWhitespace(c)) {
        at++;
        continue;
      }
      if (count == found.length) {
        found = Arrays.copyOf(found, 2 * count);
      }
      found[count] = tokenAt(at, c);
      at = found[count++].end();
    }
    Tokens tokens = Tokens.of(found, count);
    return new Line(number, text, tokens, tokens.words(), isEnded);
  }

  private Token tokenAt(int at, char c) {
    int nameEnd = names.isEmpty() ? at : nameEnd(at);
    if (nameEnd > at) {
      return token(Kind.NAME, at, nameEnd);
    }
    if (c == ',' || c == '[' || c == ']') { // most marks of a long answer, and no start of another
      return new Token(
          c == ',' ? Kind.COMMA : c == '[' ? Kind.OPEN : Kind.CLOSE, ASCII[c], at, at + 1);
    }
    if (isDigit(at)) {
      return number(at);
    }
    return Character.isLetter(c) ? word(at) : mark(at);
  }

  private int nameEnd(int at) {
    for (String name : names) {
      int end = at + name.length();
      if (text.regionMatches(true, at, name, 0, name.length())
          && !(isSpacedLetter(end - 1) && isSpacedLetter(end))
          && !(isDigit(end - 1) && isDigit(end))) {
        return end;
      }
    }
    return at;
  }

  private Token number(int at) {
    int end = at;
    while (isDigit(end)) {
      end++;
    }
    String digits = slice(at, end);
    if (end < text.length() && (text.charAt(end) == '.' || isSpacedLetter(end))) {
      int ending = endOf(NUMBER_END, end);
      if (ending == end && endOf(FRACTION, end) > end) {
        return token(Kind.OTHER, at, endOf(FRACTION, end));
      }
      end = ending;
    }
    return new Token(Kind.NUMBER, digits, at, end);
  }

  /**
   * A word ends where its script changes, as in "A柱", and where a capital follows, as in "pegA".
   * Each Chinese character is a word, since nothing shows where the real ones end.
   */
  private Token word(int at) {
    int end = at + 1;
    if (isGluedPeg(at) || (text.charAt(at) > 0x2e7f && Character.isIdeographic(text.charAt(at)))) {
      return token(text.charAt(at) < 0x80 ? Kind.LETTER : Kind.WORD, at, end);
    }
    while (end < text.length() && isSpacedLetter(end) == isSpacedLetter(at) && continuesWord(end)) {
      end++;
    }
    boolean hasApostrophe = text.startsWith("'", end) || text.startsWith("’", end);
    if (hasApostrophe && endOf(CONTRACTION, end) > end) {
      return token(Kind.WORD, at, endOf(CONTRACTION, end)); // "I'm" is no letter I
    }
    boolean isLetter = end == at + 1 && text.charAt(at) < 0x80;
    String word = slice(at, end);
    return new Token(isLetter ? Kind.LETTER : Kind.of(word, Kind.WORD), word, at, end);
  }

  /** Whether this is the A of "AtoC". */
  private boolean isGluedPeg(int at) {
    return text.startsWith("to", at + 1)
        && at + 3 < text.length()
        && Ascii.isUpperCase(text.charAt(at))
        && Ascii.isUpperCase(text.charAt(at + 3));
  }

  private boolean continuesWord(int at) {
    char c = text.charAt(at);
    return Character.isLetter(c)
        && !(Character.isUpperCase(c) && Character.isLowerCase(text.charAt(at - 1)))
        && (isSpacedLetter(at) || (nameEnd(at) == at && !Character.isIdeographic(c)));
  }

  private Token mark(int at) {
    int arrowEnd = "-=–—─".indexOf(text.charAt(at)) < 0 ? at : endOf(ARROW, at);
    if (arrowEnd > at) {
      return token(Kind.ARROW, at, arrowEnd);
    }
    if (text.charAt(at) == '<' && endOf(LEFT_ARROW, at) > at) {
      return token(Kind.LEFT_ARROW, at, endOf(LEFT_ARROW, at));
    }
    if (text.startsWith("...", at) || text.startsWith("```", at)) {
      int end = at;
      while (end < text.length() && text.charAt(end) == text.charAt(at)) {
        end++;
      }
      return token(text.charAt(at) == '.' ? Kind.ELLIPSIS : Kind.FENCE, at, end);
    }
    if (text.startsWith("\\[", at) || text.startsWith("\\]", at)) {
      return token(Kind.FILLER, at, at + 2); // LaTeX's, which open no list
    }
    int end = text.offsetByCodePoints(at, 1);
    while (text.charAt(at) == 0 && end < text.length() && text.charAt(end) == 0) {
      end++; // the padding of a damaged file is one token, however long
    }
    String mark = slice(at, end);
    return new Token(Kind.of(mark, Kind.OTHER), mark, at, end);
  }

  private Token token(Kind kind, int start, int end) {
    return new Token(kind, slice(start, end), start, end);
  }

  private String slice(int start, int end) {
    return end == start + 1 && text.charAt(start) < ASCII.length
        ? ASCII[text.charAt(start)]
        : text.substring(start, end);
  }

  private int endOf(Pattern pattern, int at) {
    Matcher match = pattern.matcher(text).region(at, text.length());
    return match.lookingAt() ? match.end() : at;
  }

  private boolean isDigit(int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  /** A letter of Latin, Greek or Cyrillic, whose words have spaces between them. */
  private boolean isSpacedLetter(int at) {
    return at < text.length() && text.charAt(at) < 0x530 && Character.isLetter(text.charAt(at));
  }
}
