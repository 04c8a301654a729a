package hanoi.check.evidence;

import com.google.common.collect.Sets;
import hanoi.check.notation.Entry;
import hanoi.check.notation.LineText;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.Routes;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How much a line that was not read looks like the moves of an answer. */
public final class MoveLikeness {
  /** The words of this many moves, from the last, are taken as the answer's vocabulary. */
  private static final int SAMPLE = 50;

  private final PegNaming naming;
  private final boolean areMovesBare;
  private final Tokens lastMove;
  private final Set<Set<String>> wordings = new HashSet<>();

  MoveLikeness(List<Entry> entries, PegNaming naming) {
    this.naming = naming;
    lastMove = Last.of(entries).line().tokens();
    areMovesBare = Last.of(entries).move().isBare();
    entries.subList(Math.max(0, entries.size() - SAMPLE), entries.size()).stream()
        .map(entry -> entry.line().text())
        .distinct()
        .forEach(text -> wordings.add(text.words()));
  }

  /** Whether a line starts as a move does, or names a peg in nearly the words of the moves. */
  public boolean isDamagedMove(LineText text, boolean isAmongMoves) {
    if (text.startsWithMove()) {
      return true;
    }
    int named = pegsNamed(text);
    if (named == 0 || (text.tokens.has(Kind.EQUALS) && !isAmongMoves)) { // as in "n = 3"
      return false;
    }
    Set<String> words = text.words();
    boolean mayDiffer = named > 1 || isAmongMoves || text.tokens.has(Kind.ARROW);
    for (Set<String> usual : wordings) {
      int shared = Sets.intersection(words, usual).size();
      boolean isPart = shared == words.size() && words.isEmpty() == usual.isEmpty();
      if (isPart
          || (mayDiffer && shared > 0 && shared + 1 >= Math.max(words.size(), usual.size()))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a line names a peg and opens as the last move does, as "3 1 oh" after "1 3". */
  public boolean opensLikeMove(LineText text) {
    return text.tokens.size() > 2
        && pegsNamed(text) > 0
        && text.tokens.get(0).isLike(lastMove.peek(0))
        && text.tokens.get(1).isLike(lastMove.peek(1));
  }

  /** Whether a line is a move between the answer's pegs, in a notation that was not read. */
  public boolean isMoveInOtherNotation(LineText text) {
    return text.knownMoves().stream()
        .anyMatch(move -> naming.exists(move.from()) && naming.exists(move.to()));
  }

  public boolean hasMoveBehindPrompt(LineText text) {
    return text.movesBehindPrompt().stream().anyMatch(move -> areMovesBare || !move.isBare());
  }

  public boolean namesTwoPegs(LineText text) {
    return pegsNamed(text) >= 2;
  }

  /**
   * How many pegs a line names. The numbers in a stack such as "[3, 2]" are disks, unless the moves
   * are written like that too. The A of "A: [3, 2]" only labels a stack. "BD" names one peg, since
   * there is no peg D.
   */
  private int pegsNamed(LineText text) {
    int named = 0;
    int beforeStack = -1;
    for (int at = 0; at < text.tokens.size(); at++) {
      Token token = text.tokens.get(at);
      if (token.is("]")
          && beforeStack >= 0
          && !(areMovesBare && text.tokens.count(Kind.OPEN) == 1)) {
        named = beforeStack;
      }
      beforeStack = token.is("[") ? named : token.isAny(Kind.NUMBER, Kind.COMMA) ? beforeStack : -1;
      if (text.isTwoLetters(token) && !naming.isInDigits) {
        named += (int) Stream.of(token.text().split("")).filter(naming::exists).count();
      } else if (naming.isPeg(token) && !Routes.headsStack(text.tokens, at)) {
        named++;
      }
    }
    return named;
  }
}
