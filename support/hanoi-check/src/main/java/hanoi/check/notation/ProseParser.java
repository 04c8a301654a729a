package hanoi.check.notation;

import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import hanoi.io.text.WholeNumber;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the move in a step that is written in free words, in any language: "Now lift the small disk
 * off the left peg and put it on the right one."
 *
 * <p>The first two pegs are the source and the target, unless "from", "to" or an arrow says
 * otherwise. A disk and a target are a move too, and the target may be another disk. The disk is
 * what is called a disk, or else a value that is left over before the pegs. What follows the pegs
 * is a remark.
 */
final class ProseParser extends TokenCursor {
  /** How far after "then" a second move is looked for. */
  private static final int MAX_TOKENS_OF_MOVE = 20;

  private final Predicate<Token> isPeg;
  private String disk;
  private String leftOver = "";
  private String source = "";
  private String target = "";
  private boolean namesSource; // "from" has come, even if no peg of this reading followed it

  /** Whether "put" or "place" has come. Then "on" means "to", as in "Put disk 1 on B". */
  private boolean isPutting;

  /** The last word or arrow since the latest peg that tells the role of the next peg. */
  private Kind link = Kind.END;

  private ProseParser(Tokens words, Predicate<Token> isPeg, String disk) {
    super(words);
    this.isPeg = isPeg;
    this.disk = disk;
  }

  /**
   * The move in some words. It is null if there is none, or if a second move follows.
   *
   * @param disk the disk's name if a table's column gives it, or else empty
   */
  static @Nullable WrittenMove move(Tokens words, Predicate<Token> isPeg, String disk) {
    ProseParser parser = new ProseParser(words, isPeg, disk);
    WrittenMove move = parser.firstMove();
    return move == null || parser.remarkHoldsOtherThan(move) ? null : move;
  }

  private @Nullable WrittenMove firstMove() {
    String diskBelow = "";
    while (target.isEmpty() && !isAtEnd()) {
      if (sees(Kind.DISKS) && source.isEmpty()) {
        return null; // "Move the top 2 disks to B" is a whole phase of the solution
      }
      if ((link == Kind.TO || link == Kind.ARROW) && peek(0).isCapital() && !isPeg.test(peek(0))) {
        return null; // the target has a name that this reading does not know
      }
      int start = at;
      String name = DiskName.take(this, true);
      if (name == null) {
        takeToken();
      } else if (disk.isEmpty() && link != Kind.TO) {
        disk = name;
      } else if (link == Kind.TO
          || tokens.peek(start - 1).is("of")
          || tokens.peek(start - 1).is("on")) {
        diskBelow = name;
      }
    }
    boolean isBare = link != Kind.TO && link != Kind.ARROW && link != Kind.LEFT_ARROW;
    if (source.isEmpty() && take(Kind.FROM)) {
      take(Kind.PEG);
      source = isPeg.test(peek(0)) ? takePeg() : "";
    }
    String moved = disk.isEmpty() ? leftOver : disk;
    target =
        target.isEmpty() && !diskBelow.isEmpty() && !moved.isEmpty()
            ? WrittenMove.ONTO + diskBelow
            : target;
    boolean missesSource =
        source.isEmpty()
            && (moved.isEmpty() || namesSource || !(disk.isEmpty() || leftOver.isEmpty()));
    if (target.isEmpty() || missesSource) {
      return null;
    }
    WrittenMove move = new WrittenMove("words", isBare, moved, !disk.isEmpty(), source, target);
    return moved.isEmpty() ? MoveParser.withDiskAfter(move, this) : move;
  }

  private void takeToken() {
    Token token = peek(0);
    if (token.is(Kind.LETTER) && isNumberAttached()) {
      at++; // the letter of "P1" or "D_1"
    } else if (isPeg.test(token)) {
      place(takePeg(), token.is(Kind.NUMBER));
    } else if (token.is(Kind.OPEN) && bracketsHoldRemark()) {
      skipBrackets();
    } else {
      at++;
      isPutting |= token.is(Kind.MOVE) && token.text().matches("(?i)put|place");
      boolean isOnTop = sees(Kind.TOP) && !tokens.has(Kind.TO, Kind.ARROW);
      if (token.is("on") && (isPutting || isOnTop)) {
        link = Kind.TO;
      } else if (token.isAny(Kind.FROM, Kind.TO, Kind.ARROW, Kind.LEFT_ARROW, Kind.BECAUSE)) {
        link = token.kind();
        namesSource |= token.is(Kind.FROM);
      } else if (token.is(Kind.NUMBER) || token.isCapital()) {
        leftOver = leftOver.isEmpty() || source.isEmpty() ? token.text() : leftOver;
      } else if (token.isAny(Kind.COLON, Kind.EQUALS) && link == Kind.END) {
        link = Kind.COLON;
      } else if (link == Kind.END && (token.is(Kind.LETTER) || token.kind().isWord())) {
        link = token.is(Kind.PEG) ? link : Kind.WORD;
      }
    }
  }

  private boolean isNumberAttached() {
    return peek(1).is(Kind.NUMBER)
        && tokens.source().substring(peek(0).end(), peek(1).start()).matches("_?");
  }

  /**
   * Makes a peg the source or the target, according to the word before it. After a source, any
   * unknown word is taken to mean "to", as in "A nach C". Between two numbers that holds only if a
   * disk has been named, since they could be any values.
   */
  private void place(String peg, boolean isNumber) {
    boolean isForeignLink = link == Kind.WORD && !source.isEmpty() && !(isNumber && disk.isEmpty());
    if (link == Kind.LEFT_ARROW) {
      target = source;
      source = peg;
    } else if (link == Kind.TO || link == Kind.ARROW || isForeignLink) {
      target = peg;
    } else if (link != Kind.BECAUSE) { // the B of "from A via B to C" has no role
      leftOver = source.isEmpty() ? leftOver : source;
      source = peg;
    }
    link = target.isEmpty() ? Kind.END : link;
  }

  /** Takes a peg with what describes it, as in "left stick (A)". */
  private String takePeg() {
    String peg = tokens.get(at++).text();
    take(Kind.PEG);
    int inside = peek(1).is(Kind.PEG) ? 2 : 1;
    if (peek(0).is("(") && peek(inside).couldBePeg() && peek(inside + 1).is(Kind.CLOSE)) {
      at += inside + 2;
    }
    return peg;
  }

  /** Unlike "(A)", "(peg A)" and "(A -> C)", which hold a peg or the move. */
  private boolean bracketsHoldRemark() {
    int inside = peek(1).isAny(Kind.PEG, Kind.FROM) ? 2 : 1;
    return peek(0).is("[")
        || !isPeg.test(peek(inside))
        || !peek(inside + 1).isAny(Kind.CLOSE, Kind.ARROW, Kind.TO);
  }

  private void skipBrackets() {
    int depth = 0;
    do {
      depth += tokens.get(at++).nesting();
    } while (depth > 0 && !isAtEnd());
  }

  /** As in "A to C, then A to B" or "A -> B -> C". */
  private boolean remarkHoldsOtherThan(WrittenMove move) {
    for (int index = at - 1; index < tokens.size(); index++) {
      WrittenMove other = Routes.linkedAt(tokens, index);
      if (other == null && tokens.get(index).text().equalsIgnoreCase("then")) {
        int end = Math.min(tokens.size(), index + MAX_TOKENS_OF_MOVE);
        other = new ProseParser(tokens.subList(index, end), isPeg, "").firstMove();
      } else if (tokens.get(index).is(Kind.NUMBER) != WholeNumber.is(move.to())
          || tokens.peek(index - 1).is(Kind.DISK)) {
        continue;
      }
      if (other != null && !move.hasPegs(other.from(), other.to())) {
        return true;
      }
    }
    return false;
  }
}
