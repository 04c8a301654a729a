package hanoi.check.reply;

import com.google.common.base.CharMatcher;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Parses the moves of one line, or of one entry of a list, by recursive descent:
 *
 * <pre>
 * line    = labels move {joint move} (stop | remark)
 * move    = fields | glued | [lead] [subject] route
 * fields  = "disk=1, from=A, to=C", in any order
 * glued   = "AC"
 * subject = "Move disk 1" | "Disk 1 is moved" | "Move the top disk" | "Move 1" | "Move"
 * route   = ["from"] peg ["to" | "->"] peg | "to" peg "from" peg | peg "&lt;-" peg
 *         | "[" [disk] peg peg "]"
 * </pre>
 */
public final class MoveParser extends TokenCursor {
  private final int pegs;
  private String stem = ""; // of the latest peg, as in "P1"
  private String step = "";
  private String disk = "";
  private boolean isWorded; // the latest move has words
  private boolean isLinked; // it has "to" or an arrow
  private boolean isEnclosed; // its own form shows where it ends, as with "(1, 3)" or "AC"

  private MoveParser(Tokens words, int pegs) {
    super(words);
    this.pegs = pegs;
  }

  /** The known notations. Tokens that are anything else as well give no moves. */
  public static Notation notation(int pegs) {
    return words -> new MoveParser(words, pegs).line();
  }

  private List<WrittenMove> line() {
    boolean isLabelled = labels(true);
    List<WrittenMove> moves = moves();
    if (moves.isEmpty() && isLabelled) { // "(1) 3" is no label and a peg, but two pegs
      at = 0;
      step = "";
      labels(false);
      return moves();
    }
    return moves;
  }

  /** What is left of a line without its labels. */
  public static Tokens body(Tokens words) {
    MoveParser parser = new MoveParser(words, 0);
    parser.labels(true);
    return words.from(parser.at);
  }

  /** Bullets, then such as "Answer:", "Step 4:" or "4.", then "Now,". */
  private boolean labels(boolean mayHaveLabel) {
    while (sees(Kind.DASH, Kind.HASH, Kind.FENCE, Kind.COMMA) || isPictogram(peek(0))) {
      at++;
    }
    boolean hasLabel = mayHaveLabel && label();
    if (hasLabel) {
      label();
    }
    take(Kind.DASH);
    while (take(Kind.THEN)) {
      take(Kind.COMMA);
    }
    return hasLabel;
  }

  private static boolean isPictogram(Token token) {
    return token.is(Kind.OTHER)
        && !token.is("\ufffd")
        && Character.getType(token.text().codePointAt(0)) == Character.OTHER_SYMBOL;
  }

  private boolean label() {
    int start = at;
    if (take(Kind.ANSWER, Kind.MOVE)) {
      take(Kind.IS);
      if (take(Kind.COLON, Kind.EQUALS)) {
        return true;
      }
    }
    at = start;
    boolean isStep = sees(Kind.STEP);
    boolean isMove = sees(Kind.MOVE);
    take(Kind.STEP, Kind.MOVE, Kind.OPEN);
    String number = number();
    boolean isSetOff =
        take(Kind.STOP, Kind.CLOSE) || ((isStep || isMove) && take(Kind.COLON, Kind.DASH));
    if (!number.isEmpty() && (isSetOff || isStep)) {
      take(Kind.COMMA, Kind.COLON);
      step = step.isEmpty() ? number : step;
      return true;
    }
    at = start;
    return false;
  }

  /** A line may go on with more moves, if each is written just like the first. */
  private List<WrittenMove> moves() {
    int start = at;
    WrittenMove first = move();
    if (first == null) {
      return List.of();
    }
    if (isAtEnd()) {
      return List.of(first);
    }
    List<WrittenMove> moves = new ArrayList<>(List.of(first));
    int length = at - start;
    boolean firstIsLinked = isLinked;
    boolean isDistinct = isLinked || isEnclosed || !tokens.subList(start, at).has(Kind.COMMA);
    while (isDistinct) {
      int end = at;
      skip(Kind.STOP, Kind.COMMA, Kind.THEN);
      take(Kind.SLASH, Kind.DASH);
      int next = at;
      boolean isApart = next > end || firstIsLinked || isEnclosed;
      step = "";
      WrittenMove more = isApart ? move() : null;
      if (more == null || at - next != length || !hasSameKinds(start, next, length)) {
        at = end;
        break;
      }
      moves.add(more);
    }
    return Remark.isHarmless(tokens.from(at), moves.get(moves.size() - 1), firstIsLinked)
        ? moves
        : List.of();
  }

  private boolean hasSameKinds(int one, int other, int length) {
    for (int i = 0; i < length; i++) {
      if (!tokens.get(one + i).is(tokens.get(other + i).kind())) {
        return false;
      }
    }
    return true;
  }

  private @Nullable WrittenMove move() {
    int start = at;
    WrittenMove move = FieldParser.parse(this);
    if (move == null) {
      move = glued();
    }
    isLinked = false;
    isEnclosed = move != null;
    // A number in front, or after "Move", is tried as a disk first, and then as a peg.
    for (int choice = 0; move == null && choice < 4; choice++) {
      at = start;
      move = sentence(choice < 2, choice % 2 == 0);
    }
    return move != null && move.disk().isEmpty() ? withDiskAfter(move) : move;
  }

  /** Takes the disk of "A -> C (disk 1)". */
  private WrittenMove withDiskAfter(WrittenMove move) {
    int end = at;
    boolean isBracket = sees(Kind.OPEN);
    take(Kind.OPEN, Kind.DASH, Kind.COMMA, Kind.COLON);
    if (take(Kind.DISK)) {
      take(Kind.COLON, Kind.EQUALS);
      String number = number();
      if (!number.isEmpty() && (isBracket ? take(Kind.CLOSE) : isAtEnd())) {
        return move.withDisk(number);
      }
    }
    at = end;
    return move;
  }

  private @Nullable WrittenMove glued() {
    // In lower case it could be any short word, so then it must stand alone.
    String text = peek(0).text();
    String capitals = tokens.size() == 1 ? text.toUpperCase(Locale.ROOT) : text;
    if (!sees(Kind.WORD)
        || text.length() != 2
        || !CharMatcher.inRange('A', (char) ('A' + Math.max(3, pegs) - 1)).matchesAllOf(capitals)) {
      return null;
    }
    at++;
    return new WrittenMove("pairs", step, "", text.substring(0, 1), text.substring(1));
  }

  private @Nullable WrittenMove sentence(boolean hasLead, boolean hasBareDisk) {
    String lead = hasLead ? number() : "";
    if (!lead.isEmpty()) {
      take(Kind.DASH, Kind.COLON, Kind.COMMA);
    }
    disk = "";
    isWorded = subject(hasBareDisk);
    // In "Move 4, A -> C" the number may be the move's own.
    boolean isSetOff = lead.isEmpty() && peek(-3).is(Kind.MOVE) && peek(-1).is(Kind.COMMA);
    if (isSetOff) {
      lead = disk;
      disk = "";
    }
    return route(lead);
  }

  private boolean subject(boolean hasBareDisk) {
    int start = at;
    boolean hasVerb = take(Kind.MOVE);
    int afterVerb = at;
    take(Kind.TOP, Kind.LETTER);
    if (take(Kind.DISK)) {
      disk = number();
      skipDescription();
    } else {
      at = afterVerb;
      disk = hasVerb && hasBareDisk ? number() : "";
    }
    if (at > start) {
      take(Kind.DASH, Kind.COLON, Kind.COMMA);
      take(Kind.IS);
      take(Kind.MOVE, Kind.MOVES);
    }
    return at > start;
  }

  /** Takes such as "(the smallest)". */
  private void skipDescription() {
    int start = at;
    boolean isOpen = take(Kind.OPEN);
    skip(Kind.WORD, Kind.DISK, Kind.TOP);
    if (!(isOpen && take(Kind.CLOSE))) {
      at = start;
    }
  }

  private @Nullable WrittenMove route(String lead) {
    isEnclosed = take(Kind.OPEN);
    int inside = at;
    boolean mayHoldDisk = isEnclosed || peek(-1).is(Kind.COLON);
    String inner = mayHoldDisk && disk.isEmpty() ? number() : "";
    if (!inner.isEmpty()) {
      take(Kind.COMMA, Kind.COLON);
      WrittenMove triple = pegs(lead, inner, "triples");
      if (triple != null) {
        return triple;
      }
      at = inside;
    }
    return pegs(lead, disk, "pairs");
  }

  private @Nullable WrittenMove pegs(String lead, String diskNumber, String notation) {
    boolean namesTargetFirst = preposition(Kind.TO);
    if (!namesTargetFirst) {
      preposition(Kind.FROM);
    }
    Token first = peg();
    String firstStem = stem;
    take(Kind.COMMA);
    Kind link = peek(0).kind();
    boolean hasPreposition = preposition(namesTargetFirst ? Kind.FROM : Kind.TO);
    isLinked = hasPreposition || (!namesTargetFirst && take(Kind.ARROW, Kind.LEFT_ARROW));
    Token second = peg();
    if (first == null || second == null || !stem.equals(firstStem)) {
      return null;
    }
    boolean needsLink = namesTargetFirst || !stem.isEmpty();
    boolean startsNext = isLinked && peek(1).is(link);
    if ((needsLink && !isLinked)
        || first.is(Kind.NUMBER) != second.is(Kind.NUMBER) // in "Move 1 to C" the number is a disk
        || (isEnclosed ? !take(Kind.CLOSE) : peek(0).isValue() && !startsNext)
        || sees(Kind.ARROW, Kind.LEFT_ARROW)) {
      return null;
    }
    boolean isBackwards = namesTargetFirst || link == Kind.LEFT_ARROW;
    String name = isWorded || hasPreposition ? "words" : notation;
    String from = (isBackwards ? second : first).text();
    String to = (isBackwards ? first : second).text();
    return new WrittenMove(0, name, step, lead, diskNumber, from, to);
  }

  /** Takes "from", "from:" or "from source". */
  private boolean preposition(Kind kind) {
    if (!take(kind)) {
      return false;
    }
    take(kind);
    take(Kind.COLON);
    return true;
  }

  /** Takes such as "A", "peg #1", "P1" or "left peg". */
  private @Nullable Token peg() {
    take(Kind.PEG);
    take(Kind.HASH);
    boolean hasStem =
        sees(Kind.LETTER) && peek(1).is(Kind.NUMBER) && peek(0).end() == peek(1).start();
    stem = hasStem ? tokens.get(at++).text() : "";
    if (!peek(0).isValue()) {
      return null;
    }
    Token peg = tokens.get(at++);
    if (peg.is(Kind.NAME)) {
      take(Kind.PEG);
    }
    return peg;
  }
}
