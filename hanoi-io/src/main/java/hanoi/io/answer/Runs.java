package hanoi.io.answer;

import hanoi.io.answer.Shape.Kind;
import hanoi.io.text.TextCursor;
import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The lines of some prose that are moves, divided into runs by the lines that are not. */
final class Runs {
  private final MoveBatch moves = new MoveBatch();
  // All of these are indexed by move.
  private final BitSet starts = new BitSet();
  private final BitSet remarks = new BitSet();
  private final NavigableMap<Integer, Flaw> brokenBefore = new TreeMap<>();
  private final NavigableMap<Integer, Flaw> leftOutBefore = new TreeMap<>();
  private final NavigableMap<Integer, String> notations = new TreeMap<>(); // where it changes
  private boolean hasText;

  Runs(TextCursor text) throws IOException {
    LineReader lines = new LineReader(text);
    Flaw suspect = null; // the line before this one, if it could hide a move
    Kind suspectKind = Kind.END;
    long gap = 2; // the lines since the last move
    for (Shape shape = lines.next(); shape.kind() != Kind.END; shape = lines.next()) {
      Kind kind = shape.kind();
      if (kind == Kind.MOVES) {
        if (gap == 1 && suspect != null) {
          brokenBefore.put(moves.size(), suspect);
          leftOutBefore.remove(moves.size());
        } else if (gap > 0) {
          starts.set(moves.size());
          noteLeftOut(suspectKind, suspect);
        }
        take(lines, shape);
        gap = 0;
      } else {
        boolean couldHide = kind == Kind.DAMAGED || kind == Kind.COUNT || kind == Kind.NUMERIC_TEXT;
        suspect = couldHide ? lines.asBrokenEntry() : null;
        suspectKind = kind;
        hasText |= kind != Kind.BLANK;
        if (gap++ == 0) {
          noteLeftOut(kind, suspect);
        }
      }
    }
    if (!hasText) {
      starts.clear(); // tags held a plain list, which is one sequence whatever its blank lines
    }
  }

  private void noteLeftOut(Kind kind, @Nullable Flaw line) {
    if (kind == Kind.DAMAGED && line != null) {
      leftOutBefore.put(moves.size(), line);
    }
  }

  private void take(LineReader lines, Shape shape) {
    if (notations.isEmpty() || !notations.lastEntry().getValue().equals(shape.notation())) {
      notations.put(moves.size(), shape.notation());
    }
    remarks.set(moves.size(), shape.hasRemark());
    lines.emit(moves::add);
  }

  MoveBatch moves() {
    return moves;
  }

  boolean isBlank() {
    return !hasText && moves.size() == 0;
  }

  boolean startsRun(int move) {
    return starts.get(move);
  }

  boolean followsBrokenEntry(int move) {
    return brokenBefore.containsKey(move);
  }

  /** Feeds the moves from one on, as far as the first broken entry. */
  void feedFrom(int begin, Feed feed) {
    Map.Entry<Integer, Flaw> broken = brokenBefore.higherEntry(begin);
    int end = broken == null ? moves.size() : broken.getKey();
    feed.notation(notations.headMap(begin, true).lastEntry().getValue());
    int runs = 1 + starts.get(begin + 1, end).cardinality();
    feed.note("the lines that are moves were taken" + (runs > 1 ? ", from " + runs + " runs" : ""));
    if (begin > 0) {
      feed.note("the moves before line " + moves.line(begin) + " were taken for a draft");
    }
    if (!remarks.get(begin, end).isEmpty()) {
      feed.note("remarks after moves were passed over");
    }
    leftOutBefore.subMap(begin, true, end, true).values().stream()
        .limit(3)
        .forEach(line -> feed.warn("line " + line.line() + " was left out: " + line.message()));
    feed.addAll(moves, begin, end);
    if (broken != null) {
      feed.fail(broken.getValue());
    }
  }
}
