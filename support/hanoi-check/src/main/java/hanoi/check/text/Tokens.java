package hanoi.check.text;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An immutable run of tokens, which knows at once whether it has any of a kind. Every run is of
 * this one class, slices too: with the JDK's several kinds of list, parsing took twice as long.
 */
public final class Tokens extends AbstractList<Token> implements RandomAccess {
  private final Token[] array;
  private final int start;
  private final int size;
  private final long kinds; // a bit for each that occurs

  private Tokens(Token[] array, int start, int end) {
    this.array = array;
    this.start = start;
    size = end - start;
    long seen = 0;
    for (int i = start; i < end; i++) {
      seen |= array[i].kind().bit;
    }
    kinds = seen;
  }

  /** Copies the first tokens of an array. */
  static Tokens of(Token[] tokens, int count) {
    return new Tokens(Arrays.copyOf(tokens, count), 0, count);
  }

  @Override
  public Token get(int index) {
    return array[start + Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Tokens subList(int from, int to) {
    Objects.checkFromToIndex(from, to, size);
    return new Tokens(array, start + from, start + to);
  }

  public boolean has(Kind kind) {
    return (kinds & kind.bit) != 0;
  }

  public boolean hasWord() {
    return (kinds & Kind.WORDS) != 0;
  }

  /** How many are of one of some kinds. */
  public int count(Kind... wanted) {
    long bits = Kind.bits(wanted);
    int count = 0;
    for (int i = 0; i < size && (kinds & bits) != 0; i++) {
      count += (array[start + i].kind().bit & bits) == 0 ? 0 : 1;
    }
    return count;
  }

  /** Without the fillers and quotes, which parsers do not see. */
  public Tokens words() {
    if (!has(Kind.FILLER) && !has(Kind.QUOTE)) {
      return this;
    }
    Token[] words = new Token[size];
    int count = 0;
    for (int i = 0; i < size; i++) {
      if (!get(i).is(Kind.FILLER) && !get(i).is(Kind.QUOTE)) {
        words[count++] = get(i);
      }
    }
    return new Tokens(words, 0, count);
  }

  public Tokens followedBy(Tokens more) {
    Token[] both = Arrays.copyOfRange(array, start, start + size + more.size);
    System.arraycopy(more.array, more.start, both, size, more.size);
    return new Tokens(both, 0, both.length);
  }
}
