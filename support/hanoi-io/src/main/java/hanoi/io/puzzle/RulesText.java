package hanoi.io.puzzle;

import com.google.common.base.Splitter;
import hanoi.api.BadInputException;
import hanoi.api.Rules;
import hanoi.io.text.MessageText;
import hanoi.io.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Rules as people write them: by name, or as the allowed moves, as in {@code 1-2,2-3,3-1}. */
public final class RulesText {
  private static final List<String> NAMES = List.of("standard", "adjacent", "cyclic");

  private static final Splitter WORDS = Splitter.onPattern("[^\\p{L}]+").omitEmptyStrings();
  private static final Pattern MOVE = Pattern.compile("\\w+ ?->? ?\\w+");

  private RulesText() {}

  /**
   * Whether a text that {@link #parse} refuses was still meant as rules, and is no prose. Examples
   * are "cylic", "adjacent only" and "1-2,2-3,3-9". "Standard rules" may be ignored without harm.
   */
  static boolean isNearMiss(String text) {
    List<String> words = WORDS.limit(3).splitToList(text.toLowerCase(Locale.ROOT));
    List<String> items = Splitter.on(',').trimResults().omitEmptyStrings().splitToList(text);
    boolean isName =
        words.size() <= 2
            && words.stream()
                .filter(word -> !word.equals("standard"))
                .anyMatch(word -> NAMES.stream().anyMatch(name -> Spelling.isNear(word, name)));
    return isName || (items.size() > 1 && items.stream().allMatch(MOVE.asMatchPredicate()));
  }

  /** Returns the name of the rules, such as "cyclic", or else the moves that they allow. */
  public static String of(Rules rules, PegNames names) {
    if (NAMES.contains(rules.toString())) {
      return rules.toString();
    }
    StringJoiner moves = new StringJoiner(",");
    for (int from = 1; from <= rules.pegs(); from++) {
      for (int to = 1; to <= rules.pegs(); to++) {
        if (rules.allows(from, to)) {
          moves.add(names.of(from) + "-" + names.of(to));
        }
      }
    }
    return moves.toString();
  }

  /** Reads rules. An error calls the text {@code what}, and the options give the pegs' names. */
  static Rules parse(String what, String text, int pegs, PuzzleOptions options) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "standard" -> Rules.standard(pegs);
      case "adjacent" -> Rules.adjacent(pegs);
      case "cyclic" -> Rules.cyclic(pegs);
      default -> moves(what, text, pegs, options);
    };
  }

  private static Rules moves(String what, String text, int pegs, PuzzleOptions options) {
    if (!text.contains("-")) {
      throw new BadInputException(
          what
              + ": unknown rules "
              + MessageText.quoted(text)
              + "; give standard, adjacent, cyclic, or moves as in 1-2,2-3,3-1"
              + Spelling.suggestion(text, NAMES));
    }
    Rules.Builder rules = Rules.builder(pegs);
    for (String move : Splitter.on(',').trimResults().omitEmptyStrings().split(text)) {
      allow(what + ": " + MessageText.quoted(move), move, pegs, options, rules);
    }
    PegNames names = options.pegNames();
    for (int from = 1; from <= pegs; from++) {
      for (int to = 1; to <= pegs; to++) {
        if (!rules.connects(from, to)) {
          throw new BadInputException(
              what
                  + ": peg "
                  + names.of(to)
                  + " cannot be reached from peg "
                  + names.of(from)
                  + "; every peg must be able to reach every other");
        }
      }
    }
    return rules.build();
  }

  /**
   * Adds one move, such as 1-2, to the rules. A peg's name may itself hold a dash, so each dash is
   * tried as the separator.
   */
  private static void allow(
      String what, String move, int pegs, PuzzleOptions options, Rules.Builder rules) {
    String problem = " is not a move like 1-2";
    for (int dash = move.indexOf('-'); dash >= 0; dash = move.indexOf('-', dash + 1)) {
      String left = move.substring(0, dash).strip();
      String right = move.substring(move.startsWith("->", dash) ? dash + 2 : dash + 1).strip();
      int from = options.findPeg(left, pegs);
      int to = options.findPeg(right, pegs);
      if (from > 0 && to > 0 && from != to) {
        rules.allow(from, to);
        return;
      }
      problem =
          from > 0 && to > 0
              ? " goes from a peg to the same peg"
              : ": there is no peg "
                  + MessageText.quoted(from == 0 ? left : right)
                  + "; the pegs are "
                  + options.pegNames().range(pegs);
    }
    throw new BadInputException(what + problem);
  }
}
