package hanoi.check.text;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns the text of a line into tokens. Not thread-safe. */
public final class Lexer {

  private static final Pattern ARROW = Pattern.compile("[-=–—─]{1,20}>{1,3}");

  private static final Pattern LEFT_ARROW = Pattern.compile("<{1,3}[-=–—─]{1,20}+(?!>)");

  /** Most tokens are one ASCII character, and share these texts. */
  private static final String[] ASCII =
      IntStream.range(0, 0x80).mapToObj(Character::toString).toArray(String[]::new);

  /** Endings that do not change a number's value: 1.0 from a spreadsheet, or 2nd. */
  private static final Pattern NUMBER_END = Pattern.compile("\\.0+(?![0-9])|(?:st|nd|rd|th)\\b");

  private static final Pattern CONTRACTION = Pattern.compile("['’]\\p{Ll}+");
  private static final Pattern FRACTION = Pattern.compile("\\.[0-9]+");

  private final List<String> names; // longest first, so that "left2" is not taken for "left"
  private String text = "";

  public Lexer(List<String> pegNames) {
    names =
        pegNames.stream()
            .map(Markup::strip)
            .filter(name -> !name.matches("[0-9]+|[A-Za-z]|")) // those are tokens anyway
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
  }

  /** The tokens of a plain text, without the fillers. */
  public Tokens tokens(String line) {
    text = line;
    List<Token> found = new ArrayList<>();
    for (int at = 0; at < text.length(); ) {
      if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else {
        Token token = tokenAt(at);
        at = token.end();
        if (!token.is(Kind.FILLER)) {
          found.add(token);
        }
      }
    }
    return new Tokens(text, found.toArray(new Token[0]));
  }

  private Token tokenAt(int at) {
    int nameEnd = names.isEmpty() ? at : nameEnd(at);
    if (nameEnd > at) {
      return token(Kind.NAME, at, nameEnd);
    }
    if (isDigit(at)) {
      return number(at);
    }
    return Character.isLetter(text.charAt(at)) ? word(at) : mark(at);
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
    if (end < text.length() && (text.charAt(end) == '.' ? isDigit(end + 1) : isSpacedLetter(end))) {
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

  /** Whether this is the A of "AtoC" or the C of "CMove". */
  private boolean isGluedPeg(int at) {
    return at + 3 < text.length()
        && Ascii.isUpperCase(text.charAt(at))
        && (text.startsWith("to", at + 1)
            ? Ascii.isUpperCase(text.charAt(at + 3))
            : Ascii.isUpperCase(text.charAt(at + 1)) && Ascii.isLowerCase(text.charAt(at + 2)));
  }

  private boolean continuesWord(int at) {
    char c = text.charAt(at);
    return Character.isLetter(c)
        && !(Character.isUpperCase(c) && Character.isLowerCase(text.charAt(at - 1)))
        && (isSpacedLetter(at) || (nameEnd(at) == at && !Character.isIdeographic(c)));
  }

  private Token mark(int at) {
    Kind single = Kind.of(slice(at, at + 1), Kind.OTHER);
    if (single == Kind.COMMA || single == Kind.OPEN || single == Kind.CLOSE) {
      return token(single, at, at + 1); // most marks of a long answer, and no start of another
    }
    int arrowEnd = "-=–—─".indexOf(text.charAt(at)) < 0 ? at : endOf(ARROW, at);
    if (arrowEnd > at) {
      return token(Kind.ARROW, at, arrowEnd);
    }
    int leftArrowEnd = text.charAt(at) == '<' ? endOf(LEFT_ARROW, at) : at;
    if (leftArrowEnd > at) {
      return token(Kind.LEFT_ARROW, at, leftArrowEnd);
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
