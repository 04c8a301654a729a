package hanoi.check.text;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The kinds of token, with the words or marks that are of each kind. Case does not matter. */
public enum Kind {
  NUMBER,
  /** One letter from A to Z. */
  LETTER,
  /** A name that the user gave to a peg. */
  NAME,
  /** Any word that is not listed here, in any script. */
  WORD,
  MOVE("move moving moved take shift transfer put place"),
  DISK("disk disc ring plate disco disque scheibe диск"),
  /** Names a disk by its size. So can "middle", which is also a word for a peg. */
  SIZE("small smaller smallest medium large larger largest big bigger biggest"),
  PEG("peg rod pole tower pillar post stack needle pin column stick spindle"),
  FROM("from source src"),
  TO("to onto target destination dest dst"),
  STEP("step paso passo schritt étape шаг"),
  TOP("top topmost"),
  /** Leads into a move, or joins two. */
  THEN("first second third fourth fifth sixth seventh then next now and afterwards finally lastly"),
  /** Starts a remark after a move. */
  BECAUSE("using via because since so as which"),
  IS("is"),
  /** Starts a label, as in "Answer:" or LaTeX's "\\boxed{". */
  ANSWER("answer solution output boxed"),
  MOVES("moves goes"),
  /** Shows that a line is about a part of the solution, as "Move 2 disks to B" is. */
  DISKS("disks discs rings"),
  /** Means nothing, so the lexer drops it. */
  FILLER("the number * _ $ ` \\ \" ' “ ” ‘ ’"),
  ARROW("rightarrow longrightarrow → ⟶ ⇒ ⟹ ➔ ➜ ➝ ➞ ➡ ⇨ ↦"),
  LEFT_ARROW("leftarrow longleftarrow ← ⟵ ⇐ ⟸ ⬅"),
  OPEN("( [ {"),
  CLOSE(") ] }"),
  COMMA(", ; | 、"),
  COLON(":"),
  STOP(". ! 。"),
  DASH("- – — + > • ◦ ▪ ·"),
  HASH("#"),
  SLASH("/"),
  EQUALS("="),
  ELLIPSIS("⋮ ⋯"),
  FENCE,
  /** Any mark that is not listed here, or a fraction. */
  OTHER,
  /** What lies beyond the last token. */
  END;

  /** The bits of the kinds from {@link #WORD} to {@link #DISKS}. */
  static final long WORDS = 2 * DISKS.bit - WORD.bit;

  private static final Map<String, Kind> BY_TEXT = new HashMap<>();

  static {
    for (Kind kind : values()) {
      inEachCase(kind.texts).forEach(text -> BY_TEXT.put(text, kind));
    }
  }

  /** Its place in a set of kinds that is a long. */
  @SuppressWarnings("EnumOrdinal") // as in an EnumSet, which would be too slow
  final long bit = 1L << ordinal();

  private final String texts;

  Kind() {
    this("");
  }

  Kind(String texts) {
    this.texts = texts;
  }

  static Kind of(String text, Kind otherwise) {
    return BY_TEXT.getOrDefault(text, otherwise);
  }

  static long bits(Kind... kinds) {
    long bits = 0;
    for (Kind kind : kinds) {
      bits |= kind.bit;
    }
    return bits;
  }

  /** Gives "move", "Move" and "MOVE" for each word, so that a look-up need not convert its key. */
  static List<String> inEachCase(String words) {
    List<String> spellings = new ArrayList<>();
    for (String word : Splitter.on(' ').omitEmptyStrings().split(words)) {
      String upper = word.toUpperCase(Locale.ROOT);
      spellings.addAll(List.of(word, upper, upper.charAt(0) + word.substring(1)));
    }
    return spellings;
  }

  public boolean isWord() {
    return (bit & WORDS) != 0;
  }
}
