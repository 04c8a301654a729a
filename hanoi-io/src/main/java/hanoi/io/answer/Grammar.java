package hanoi.io.answer;

import com.google.common.base.CharMatcher;
import hanoi.io.answer.Shape.Kind;
import hanoi.io.answer.Shape.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of a line, written on the symbols of {@link Lexer} and {@link Vocabulary}. Every
 * repetition in it has a small bound, so a match takes constant time and stack on any input.
 */
final class Grammar {
  /** Bullets, then "Answer:", "Step 4:", "Move 4:", "4." or "(4)", then "Now,". */
  private static final String PREFIX =
      "[-#`,]{0,8}+(?:ai?:|[sv]#?n[-:.)]|s#?n,?|[(#]?n[.)])?-?(?:x,?){0,2}";

  /** A bare number at the front: a disk, or numbering. */
  private static final String LEAD = "(?:#?(?<lead>n)[-:,]?)?";

  /**
   * "Move disk 1", "Disk 1 moved", "Move 1", "Move the top disk". A disk's number is never a peg.
   */
  private static final String SUBJECT =
      "(?<subject>(?:v?[yl]?d(?:#?(?<disk>n))?+|v(?:#?(?<bare>n))?)[-:,]?(?:i?v|m)?)?";

  /** "from peg 1 to peg 3", "A -> C", "1 3", "[2, A, C]". */
  private static final String ROUTE =
      "(?<open>[(])?(?:(?<=[:(])(?<inner>n)[,:]?)?(?:f{1,2}:?)?p?#?(?<from>[nl]),?"
          + "(?<link>t{1,2}:?|>)?p?#?(?<to>[nl])(?<close>[)])?(?![nl>])";

  private static final Pattern MOVE =
      Pattern.compile(PREFIX + "(?<move>" + LEAD + SUBJECT + ROUTE + ")");

  private static final Pattern FULL_STOP = Pattern.compile("[.,:`]{0,3}");
  private static final Pattern JOINT = Pattern.compile("[.,x]{0,3}");

  /** A remark that is set apart, after any move. */
  private static final Pattern ASIDE = Pattern.compile("[.,]?(?:[-#/~]|[(](?![nl][,>]))|[(]n[)]");

  /** A remark that runs on, which only a move with "to" or an arrow is distinct enough to have. */
  private static final Pattern RUN_ON = Pattern.compile("[.,:?][^n]|[?]$|[rtx=]");

  private static final Pattern TWO_PEGS = Pattern.compile("[nl](?:>|tp?[nl])");
  private static final Pattern BODY = Pattern.compile(PREFIX);
  private static final Pattern MOVE_START = Pattern.compile("[nvdfp(]|l[^wi]|w(?:,?n){1,2}$");

  /** "Peg 1: 3 2", "[[], [], [1]]" or "n = 3". */
  private static final Pattern STATEMENT = Pattern.compile("^(?:pn|p?l):|[(][()]|=");

  private Grammar() {}

  static Shape parse(String symbols) {
    if (isBlank(symbols)) {
      return Shape.of(Kind.BLANK);
    }
    if (symbols.equals("n") || symbols.equals("n.")) {
      return Shape.of(Kind.COUNT);
    }
    Shape moves = moves(symbols);
    if (moves != null) {
      return moves;
    }
    if (symbols.endsWith(":")) {
      return Shape.of(Kind.TEXT);
    }
    if (isDamaged(symbols)) {
      return Shape.of(Kind.DAMAGED);
    }
    return Shape.of(symbols.indexOf('n') < 0 ? Kind.TEXT : Kind.NUMERIC_TEXT);
  }

  /** Nothing, a code fence, an empty row of a spreadsheet, or the rule under a table's header. */
  private static boolean isBlank(String symbols) {
    return List.of("", "`", "`w", "`l").contains(symbols)
        || (symbols.indexOf(',') >= 0 && CharMatcher.anyOf(",-:").matchesAllOf(symbols));
  }

  private static @Nullable Shape moves(String symbols) {
    Matcher match = MOVE.matcher(symbols);
    if (!match.lookingAt() || has(match, "open") != has(match, "close")) {
      return null;
    }
    if (!match.group("from").equals(match.group("to"))) {
      return null; // a number and a letter: "1 x" is damaged, and "Move 1 to C" names a disk
    }
    int disk = Math.max(match.start("disk"), Math.max(match.start("bare"), match.start("inner")));
    Slots first =
        new Slots(
            disk < 0 ? match.start("lead") : disk,
            disk < 0,
            match.start("from"),
            match.start("to"));
    boolean linked = has(match, "link");
    boolean worded = has(match, "subject") || (linked && !match.group("link").equals(">"));
    String notation = worded ? "words" : has(match, "inner") ? "triples" : "pairs";

    // A line may go on with more moves, if each is written just like the first.
    List<Slots> moves = new ArrayList<>(List.of(first));
    String move = match.group("move");
    boolean distinct = linked || has(match, "open") || move.indexOf(',') < 0;
    int end = match.end();
    for (int at = skip(JOINT, symbols, end);
        distinct && symbols.startsWith(move, at);
        at = skip(JOINT, symbols, end)) {
      moves.add(first.shifted(at - match.start("move")));
      end = at + move.length();
    }
    String rest = symbols.substring(end);
    boolean hasRemark = !FULL_STOP.matcher(rest).matches();
    return hasRemark && !isRemark(rest, linked)
        ? null
        : new Shape(Kind.MOVES, moves, notation, hasRemark);
  }

  /** A remark may repeat a move in brackets or after a dash, but must not hide a further one. */
  private static boolean isRemark(String rest, boolean linked) {
    if (!ASIDE.matcher(rest).lookingAt()
        && !(linked && (rest.startsWith("(") || RUN_ON.matcher(rest).lookingAt()))) {
      return false;
    }
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < rest.length() && "-#/:".indexOf(rest.charAt(i)) < 0; i++) {
      char symbol = rest.charAt(i);
      depth += symbol == '(' ? 1 : symbol == ')' ? -1 : 0;
      outside.append(depth > 0 ? ' ' : symbol);
    }
    return !TWO_PEGS.matcher(outside).find();
  }

  /**
   * It is made of a move's parts, or looks like a move but for one word, or starts as "Move disk".
   */
  private static boolean isDamaged(String symbols) {
    String body = symbols.substring(skip(BODY, symbols, 0));
    if (CharMatcher.anyOf("qam").matchesAnyOf(body) || STATEMENT.matcher(body).find()) {
      return false;
    }
    return switch (CharMatcher.anyOf("wri").countIn(body)) {
      case 0 -> CharMatcher.anyOf("nlvd").matchesAnyOf(body);
      case 1 ->
          TWO_PEGS.matcher(body).find()
              || (CharMatcher.anyOf("n>").matchesAnyOf(body)
                  && MOVE_START.matcher(body).lookingAt());
      default -> body.startsWith("vd");
    };
  }

  private static int skip(Pattern optional, String symbols, int from) {
    Matcher match = optional.matcher(symbols).region(from, symbols.length());
    return match.lookingAt() ? match.end() : from;
  }

  private static boolean has(Matcher match, String group) {
    return match.start(group) >= 0;
  }
}
