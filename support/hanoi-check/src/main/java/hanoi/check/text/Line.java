package hanoi.check.text;

import hanoi.io.text.MessageText;
import java.util.function.Predicate;

/**
 * A visible line of an answer, or a part of one.
 *
 * @param number from 1
 * @param source the whole line, without markup and with full-width forms made plain
 * @param tokens all that this part holds
 * @param words the tokens that parsers see: all but fillers and quotes
 * @param isEnded false only if the whole text stops here, with no line end
 */
public record Line(long number, String source, Tokens tokens, Tokens words, boolean isEnded) {
  public String text() {
    return tokens.isEmpty()
        ? ""
        : source.substring(tokens.get(0).start(), tokens.get(tokens.size() - 1).end());
  }

  /** The part from one of its words up to another. */
  public Line slice(int from, int to) {
    Tokens part = words.subList(from, to);
    return new Line(number, source, part, part, isEnded || to < words.size());
  }

  /** Its words, with a % for each that could vary. Lines that one statement printed share it. */
  public String shape() {
    StringBuilder shape = new StringBuilder();
    for (Token token : words) {
      shape.append(token.couldVary() ? "%" : token.text()).append(' ');
    }
    return shape.toString();
  }

  public int count(Predicate<Token> test) {
    int count = 0;
    for (Token token : words) {
      count += test.test(token) ? 1 : 0;
    }
    return count;
  }

  public int count(Kind... kinds) {
    return words.count(kinds);
  }

  /** Whether it has no word and no arrow, as in "1 3" or "3 | 1". */
  public boolean isBare() {
    return !words.hasWord() && !has(Kind.ARROW) && !has(Kind.LEFT_ARROW);
  }

  public boolean has(Kind kind) {
    return words.has(kind);
  }

  public boolean endsWith(Kind... kinds) {
    return !words.isEmpty() && words.get(words.size() - 1).isAny(kinds);
  }

  /** As in "line 3, 'A -> ?'". */
  public String quoted() {
    return "line " + number + ", " + MessageText.quoted(text());
  }
}
