package hanoi.check.text;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The tokens of a line, or of a part of one. Immutable. Parts are of this class too: with the JDK's
 * several kinds of list, parsing took twice as long.
 */
public final class Tokens extends AbstractList<Token> implements RandomAccess {
  private static final Token END = new Token(Kind.END, "", 0, 0);

  /** The end of a prompt is looked for at only this many marks of a line. */
  private static final int MAX_PROMPT_MARKS = 10;

  private final String source;
  private final Token[] array;
  private final long kinds; // a bit for each that occurs

  Tokens(String source, Token[] array) {
    this.source = source;
    this.array = array;
    long seen = 0;
    for (Token token : array) {
      seen |= token.kind().bit;
    }
    kinds = seen;
  }

  /** Two cells of a table as the words of a move: "from", the first cell, "to", the second. */
  public static Tokens fromTo(Tokens source, Tokens target) {
    List<Token> words = new ArrayList<>();
    words.add(new Token(Kind.FROM, "from", 0, 0));
    words.addAll(source);
    words.add(new Token(Kind.TO, "to", 0, 0));
    words.addAll(target);
    return new Tokens(target.source, words.toArray(new Token[0]));
  }

  @Override
  public Token get(int index) {
    return array[index];
  }

  /** Gives a token of the kind {@link Kind#END} for an index that is out of range. */
  public Token peek(int index) {
    return index >= 0 && index < array.length ? array[index] : END;
  }

  public Token last() {
    return peek(array.length - 1);
  }

  @Override
  public int size() {
    return array.length;
  }

  @Override
  public Tokens subList(int from, int to) {
    return new Tokens(source, Arrays.copyOfRange(array, from, to));
  }

  public Tokens from(int index) {
    return subList(index, array.length);
  }

  /** The whole line, even if these tokens are only a part of it. */
  public String source() {
    return source;
  }

  /** From the first token to the last. */
  public String text() {
    return source.substring(peek(0).start(), last().end());
  }

  /** The index after each mark that could end a prompt: ":", "?", "=" or ">>". */
  public List<Integer> promptEnds() {
    return IntStream.range(0, array.length)
        .filter(
            i ->
                array[i].isAny(Kind.COLON, Kind.EQUALS)
                    || array[i].is("?")
                    || (array[i].is(">") && peek(i - 1).is(">")))
        .limit(MAX_PROMPT_MARKS)
        .mapToObj(i -> i + 1)
        .toList();
  }

  /** What follows the last such mark, or all of them if there is none. */
  public Tokens afterPrompt() {
    List<Integer> ends = promptEnds();
    return ends.isEmpty() ? this : from(Last.of(ends));
  }

  public boolean has(Kind kind) {
    return (kinds & kind.bit) != 0;
  }

  /** Whether any token is of one of these kinds. */
  public boolean has(Kind... wanted) {
    return (kinds & Kind.bits(wanted)) != 0;
  }

  public boolean hasWord() {
    return (kinds & Kind.WORDS) != 0;
  }

  public int count(Kind... wanted) {
    long bits = Kind.bits(wanted);
    return (kinds & bits) == 0 ? 0 : count(token -> (token.kind().bit & bits) != 0);
  }

  public int count(Predicate<Token> test) {
    int count = 0;
    for (Token token : array) {
      count += test.test(token) ? 1 : 0;
    }
    return count;
  }
}
