package hanoi.check.text;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Words that name three pegs in an evident order, such as left, middle and right. */
public final class PlaceWords {
  /**
   * Each set has three strings: the synonyms for the first, the second and the third peg. An answer
   * may mix the words of one set.
   */
  public static final List<List<String>> SETS =
      List.of(
          List.of("left leftmost l 左", "middle mid centre center m c 中", "right rightmost r 右"),
          List.of("first", "second", "third"),
          List.of("one", "two", "three"),
          List.of(
              "source src start starting origin initial init beg begin beginning origen inicial s",
              "auxiliary auxillary auxilary auxilliary aux helper help spare temp temporary tmp"
                  + " intermediate inter transit buffer middle mid extra auxiliar a",
              "destination dest dst des target goal end final finish destino d"));

  private static final Set<String> WORDS =
      SETS.stream()
          .flatMap(List::stream)
          .flatMap(words -> Kind.inEachCase(words).stream())
          .filter(word -> !word.matches("[A-Za-z]"))
          .collect(Collectors.toCollection(HashSet::new));

  private PlaceWords() {}

  /** The place, from 1 to 3, that a word in any letter case has in a set; or 0. */
  public static int placeIn(List<String> set, String word) {
    String wanted = " " + word.toLowerCase(Locale.ROOT) + " ";
    return Iterables.indexOf(set, words -> (" " + words + " ").contains(wanted)) + 1;
  }

  /** Single letters are left out, since any letter could be a peg anyway. */
  public static boolean contains(String word) {
    return WORDS.contains(word);
  }

  /** All the words in lower case, for a regular expression. So "leftmost" comes before "left". */
  public static List<String> all() {
    return WORDS.stream()
        .map(Ascii::toLowerCase)
        .distinct()
        .sorted(Comparator.reverseOrder())
        .toList();
  }
}
