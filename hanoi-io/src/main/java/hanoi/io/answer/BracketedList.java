package hanoi.io.answer;

import hanoi.api.Puzzle;
import hanoi.io.text.TextCursor;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One list, fed symbol by symbol from just inside its first entry. Stray text is a broken entry if
 * the list goes on or closes after it; otherwise the list has merely broken off there.
 */
final class BracketedList {
  private final Puzzle puzzle;
  private final TextCursor text;
  private final Entry.Target target;

  private final char[] kinds = new char[3]; // of the current entry's items: n or l
  private final long[] values = new long[3];
  private int items;
  private boolean inEntry = true;
  private boolean entryIsSpoilt;
  private long entryLine;

  private final Set<Long> disksNamed = new HashSet<>(); // were the first entries pegs
  private int itemsNamed;
  private long entries;
  private long moves;
  private boolean hasTriples;
  private boolean hasIrregularEntry;
  private @Nullable Flaw stray;
  private boolean isBroken;
  private boolean isElided;
  private boolean isClosed;

  BracketedList(Puzzle puzzle, TextCursor text, Entry.Target target) {
    this.puzzle = puzzle;
    this.text = text;
    this.target = target;
    entryLine = text.line();
  }

  /** Takes a symbol, where a line end stands for an empty line; false once the list is over. */
  boolean accept(char previous, char symbol, long value) {
    switch (symbol) {
      case '(' -> {
        return open(previous == '(');
      }
      case ')' -> {
        return close(previous == ',');
      }
      case Lexer.END, '`' -> {
        return false;
      }
      case Lexer.NEWLINE -> {
        return stray == null && !isElided && !(inEntry && entryIsSpoilt);
      }
      case ',' -> entryIsSpoilt |= previous == ',' || previous == '(';
      case '~' -> {
        isElided |= stray == null;
        entryIsSpoilt = true;
      }
      case 'n', 'l' -> item(symbol, value);
      default -> {
        entryIsSpoilt |= symbol != '>' && symbol != 'p';
        strayUnlessInEntry();
      }
    }
    return true;
  }

  private boolean open(boolean twice) {
    if (twice && (stray != null || isElided)) {
      return false; // another list begins
    }
    if (inEntry && !(twice && entries == 0)) {
      markStray();
    }
    inEntry = true;
    items = 0;
    entryIsSpoilt = false;
    entryLine = text.line();
    return true;
  }

  private void item(char symbol, long value) {
    strayUnlessInEntry();
    if (items == kinds.length) {
      entryIsSpoilt = true;
    } else {
      kinds[items] = symbol;
      values[items++] = value;
    }
  }

  private boolean close(boolean afterComma) {
    if (!inEntry) {
      isClosed = true;
      isBroken |= stray != null;
      return false;
    }
    inEntry = false;
    entries++;
    if (entryIsSpoilt || afterComma || !isMove()) {
      hasIrregularEntry = true;
      isBroken |= stray == null && !isElided;
      markStray();
    } else {
      takeMove();
    }
    return true;
  }

  /** Two pegs that are written alike, after an optional disk. */
  private boolean isMove() {
    return items >= 2 && kinds[items - 2] == kinds[items - 1] && (items == 2 || kinds[0] == 'n');
  }

  private void takeMove() {
    hasTriples |= moves++ == 0 && items == 3;
    for (int i = 0; i < items && entries <= puzzle.pegs(); i++) {
      itemsNamed++;
      if (kinds[i] == 'n' && values[i] >= 1 && values[i] <= puzzle.disks()) {
        disksNamed.add(values[i]);
      }
    }
    isBroken |= stray != null;
    if (stray == null && !isElided) {
      int from = Entry.peg(kinds[items - 2], values[items - 2]);
      long entry = Entry.of(from, Entry.peg(kinds[items - 1], values[items - 1]));
      target.add(items == 3 ? Entry.withDisk(entry, values[0], false) : entry, entryLine);
    }
  }

  private void strayUnlessInEntry() {
    if (!inEntry) {
      markStray();
    }
  }

  private void markStray() {
    if (stray == null && !isElided) {
      stray = Flaw.brokenEntry(text.line(), text.recentText());
    }
  }

  /** More entries follow its closing bracket. */
  void closedTooEarly() {
    markStray();
    isBroken = stray != null;
  }

  boolean isClosed() {
    return isClosed;
  }

  boolean hasMoves() {
    return moves > 0;
  }

  /** Whether it has an entry for each peg and holds each disk exactly once. */
  boolean isThisPuzzlesPosition() {
    int disks = puzzle.disks();
    return entries == puzzle.pegs() && itemsNamed == disks && disksNamed.size() == disks;
  }

  /** Whether it has an entry for each peg, and cannot be all moves or must be a position. */
  boolean isPosition() {
    return isThisPuzzlesPosition() || (entries == puzzle.pegs() && hasIrregularEntry);
  }

  /** Tells the feed, which has had the moves, everything else about the list. */
  void describeTo(Feed feed) {
    feed.notation(hasTriples ? "triples" : "json");
    if (isBroken && stray != null) {
      feed.fail(stray);
    } else if (isElided || !isClosed) {
      String how = isElided ? "holds '...'" : "breaks off";
      feed.note("the list " + how + ", and was judged as far as it goes");
    }
  }
}
