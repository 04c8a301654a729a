package hanoi.io.answer;

import hanoi.api.Puzzle;
import hanoi.io.answer.Shape.Kind;
import hanoi.io.text.TextCursor;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Streams an answer that holds nothing but moves, and gives up at the first sign of prose. */
final class PlainList {
  private static final VarHandle FOUR_BYTES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int ZERO_SPACE_ZERO_NEWLINE = 0x0a302030;

  /** Where a line of two pegs up to 7 may differ from that one. */
  private static final int PEG_BITS = 0x00070007;

  private final TextCursor text;
  private final Feed feed;
  private final BooleanSupplier tooLongForProse;
  private final long[] pairs = new long[256];
  private long statedBefore = -1;
  private long statedAfter = -1;
  private @Nullable Flaw statedAfterAsEntry; // what that count is, if more moves follow it

  PlainList(TextCursor text, Feed feed, BooleanSupplier tooLongForProse) {
    this.text = text;
    this.feed = feed;
    this.tooLongForProse = tooLongForProse;
  }

  /** Reads it all; false if it is prose. */
  boolean read(Puzzle puzzle) throws IOException {
    return ListReader.startsWithList(text) ? readList(puzzle) : readLines();
  }

  private boolean readList(Puzzle puzzle) throws IOException {
    ListReader lists = new ListReader(text, puzzle);
    BracketedList list = lists.next(feed);
    if (list == null || !list.hasMoves() || list.isThisPuzzlesPosition()) {
      return false;
    }
    list.describeTo(feed);
    if (!lists.isAtEnd()) {
      feed.fail(Flaw.brokenEntry(text.line(), text.recentText()));
      return tooLongForProse.getAsBoolean();
    }
    return true;
  }

  private boolean readLines() throws IOException {
    LineReader lines = new LineReader(text);
    boolean holdsMove = false;
    for (Shape shape = lines.next(); shape.kind() != Kind.END; shape = lines.next()) {
      holdsMove |= shape.kind() == Kind.MOVES;
      boolean isLateHeader = shape.kind() == Kind.HEADER && feed.moves() > 0;
      boolean isText = shape.kind() == Kind.TEXT || shape.kind() == Kind.NUMERIC_TEXT;
      if (isText || isLateHeader || shape.hasRemark()) {
        feed.fail(lines.asBrokenEntry());
        return tooLongForProse.getAsBoolean();
      }
      switch (shape.kind()) {
        case MOVES -> takeMoves(lines, shape);
        case COUNT -> takeCount(lines);
        case DAMAGED -> feed.fail(lines.asBrokenEntry());
        default -> {}
      }
    }
    if (!holdsMove && (feed.hasFailed() || statedBefore > 0)) {
      return false; // it is no list at all
    }
    checkStated(statedBefore);
    checkStated(statedAfter);
    return true;
  }

  private void takeMoves(LineReader lines, Shape shape) {
    if (statedAfterAsEntry != null) {
      feed.fail(statedAfterAsEntry);
    }
    if (!feed.hasFailed()) {
      feed.notation(shape.notation());
      lines.emit(feed);
      if (!lines.isUnderHeader()) {
        takeBarePairs();
      }
    }
  }

  /** Takes the lines of the form "1 3" that are next in the buffer, without the lexer. */
  private void takeBarePairs() {
    int count;
    do {
      count = decodeBarePairs(text.buffer(), text.position(), text.limit(), pairs);
      feed.addLines(pairs, count, text.line());
      text.skip(Integer.BYTES * count, count);
    } while (count == pairs.length);
  }

  private static int decodeBarePairs(byte[] bytes, int begin, int end, long[] entries) {
    int most = Math.min(entries.length, (end - begin) / Integer.BYTES);
    for (int i = 0; i < most; i++) {
      int pair = (int) FOUR_BYTES.get(bytes, begin + Integer.BYTES * i) ^ ZERO_SPACE_ZERO_NEWLINE;
      if ((pair & ~PEG_BITS) != 0) {
        return i;
      }
      entries[i] = pair; // the two digits lie just where an entry has its pegs
    }
    return most;
  }

  private void takeCount(LineReader lines) {
    if (lines.count() < 0) {
      feed.fail(lines.asBrokenEntry());
    } else if (feed.moves() == 0 && statedBefore < 0) {
      statedBefore = lines.count();
    } else if (statedAfterAsEntry == null) {
      statedAfter = lines.count();
      statedAfterAsEntry = lines.asBrokenEntry();
    } else {
      feed.fail(statedAfterAsEntry);
    }
  }

  private void checkStated(long stated) {
    if (stated >= 0 && stated != feed.moves() && !feed.isSettled()) {
      String count = stated == Long.MAX_VALUE ? "a huge count" : "the count " + stated;
      feed.warn("the answer states " + count + ", but lists " + feed.moves());
    }
  }
}
