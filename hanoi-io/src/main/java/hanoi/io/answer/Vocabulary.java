package hanoi.io.answer;

import com.google.common.base.Splitter;
import com.google.common.primitives.Chars;
import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** The words that the grammar knows, each under its symbol. Any other word is {@code w}. */
final class Vocabulary {
  private static final Map<Character, String> WORDS =
      Map.ofEntries(
          Map.entry('v', "move moving moved take shift transfer put place"),
          Map.entry('d', "disk disc ring plate"),
          Map.entry('p', "peg rod pole tower pillar post stack needle pin column"),
          Map.entry('f', "from source src"),
          Map.entry('t', "to onto target destination dest dst"),
          Map.entry('>', "rightarrow"),
          Map.entry('s', "step"),
          Map.entry('y', "top topmost"),
          // These lead into a move, or join two.
          Map.entry('x', "first then next now and finally lastly"),
          // These start a remark after a move.
          Map.entry('r', "using via because since so as which"),
          Map.entry('i', "is"),
          // The next three kinds show that a line is about the answer, not a damaged part of it.
          Map.entry('a', "answer solution output"),
          Map.entry('m', "moves"),
          Map.entry(
              'q',
              "steps disks discs rings pegs rods towers total count attempt try draft"
                  + " example case part phase stage puzzle problem question hanoi"),
          Map.entry(' ', "the number"));

  /** A word is looked up as a long of five bits a letter, so no string is built for it. */
  private static final int MAX_LENGTH = Long.SIZE / 5;

  private static final long[] KEYS; // ascending
  private static final char[] SYMBOLS; // in the order of KEYS

  static {
    Map<Long, Character> byKey = new TreeMap<>();
    WORDS.forEach(
        (symbol, words) -> {
          for (String word : Splitter.on(' ').split(words)) {
            byKey.put(word.chars().asLongStream().reduce(0, Vocabulary::extend), symbol);
          }
        });
    KEYS = Longs.toArray(byKey.keySet());
    SYMBOLS = Chars.toArray(byKey.values());
  }

  private Vocabulary() {}

  /** Adds a letter of either case to a key, which starts as 0. */
  static long extend(long key, long letter) {
    return (key << 5) | (letter & 31);
  }

  static char symbol(long key, int length) {
    int index = length > MAX_LENGTH ? -1 : Arrays.binarySearch(KEYS, key);
    return index < 0 ? 'w' : SYMBOLS[index];
  }
}
