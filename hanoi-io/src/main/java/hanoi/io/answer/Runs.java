package hanoi.io.answer;

import hanoi.io.answer.Shape.Kind;
import hanoi.io.text.TextCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The lines of some prose that are moves, divided into runs by the lines that are not. */
final class Runs {
  private static final int MAX_WARNINGS = 3;

  private final byte[] text;
  private final MoveBatch moves = new MoveBatch();
  // By move:
  private final List<Shape> shapes = new ArrayList<>();
  private final BitSet startsRun = new BitSet();
  private final BitSet followsBrokenEntry = new BitSet();
  // By line:
  private final BitSet damaged = new BitSet();
  private boolean hasText;

  Runs(byte[] text) throws IOException {
    this.text = text;
    LineReader lines = new LineReader(new TextCursor(text));
    Kind last = Kind.BLANK;
    Kind beforeLast = Kind.BLANK;
    for (Shape shape = lines.next(); shape.kind() != Kind.END; shape = lines.next()) {
      if (shape.kind() == Kind.MOVES) {
        if (beforeLast == Kind.MOVES && couldHideMove(last)) {
          followsBrokenEntry.set(moves.size());
        } else if (last != Kind.MOVES) {
          startsRun.set(moves.size());
        }
        lines.emit(moves::add);
        while (shapes.size() < moves.size()) {
          shapes.add(shape);
        }
      } else if (shape.kind() == Kind.DAMAGED) {
        damaged.set((int) lines.line());
      }
      hasText |= shape.kind() != Kind.MOVES && shape.kind() != Kind.BLANK;
      beforeLast = last;
      last = shape.kind();
    }
    if (!hasText) {
      startsRun.clear(); // tags held a plain list, which is one sequence whatever its blank lines
    }
  }

  private static boolean couldHideMove(Kind kind) {
    return kind == Kind.DAMAGED || kind == Kind.COUNT || kind == Kind.NUMERIC_TEXT;
  }

  MoveBatch moves() {
    return moves;
  }

  boolean isBlank() {
    return !hasText && moves.size() == 0;
  }

  boolean startsRun(int move) {
    return startsRun.get(move);
  }

  boolean followsBrokenEntry(int move) {
    return followsBrokenEntry.get(move);
  }

  /** Feeds the moves from one on, as far as the first broken entry. */
  void feedFrom(int begin, Feed feed) throws IOException {
    int broken = followsBrokenEntry.nextSetBit(begin);
    int end = broken < 0 ? moves.size() : broken;
    feed.notation(shapes.get(begin).notation());
    int runs = 1 + startsRun.get(begin + 1, end).cardinality();
    feed.note("the lines that are moves were taken" + (runs > 1 ? ", from " + runs + " runs" : ""));
    if (begin > 0) {
      feed.note("the moves before line " + moves.line(begin) + " were taken for a draft");
    }
    if (shapes.subList(begin, end).stream().anyMatch(Shape::hasRemark)) {
      feed.note("remarks after moves were passed over");
    }
    warnOfDamage(moves.line(begin) - 1, moves.line(end - 1) + (broken < 0 ? 1 : 0), feed);
    feed.addAll(moves, begin, end);
    if (broken >= 0) {
      feed.fail(brokenEntry(moves.line(broken) - 1));
    }
  }

  private void warnOfDamage(long firstLine, long lastLine, Feed feed) throws IOException {
    int line = damaged.nextSetBit((int) firstLine);
    for (int warnings = 0; warnings < MAX_WARNINGS && line > 0 && line <= lastLine; warnings++) {
      feed.warn("line " + line + " was left out: " + brokenEntry(line).message());
      line = damaged.nextSetBit(line + 1);
    }
  }

  private Flaw brokenEntry(long line) throws IOException {
    TextCursor cursor = new TextCursor(text);
    for (long i = 0; i < line; i++) {
      cursor.skipLine();
    }
    return Flaw.brokenEntry(line, cursor.recentText());
  }
}
