package hanoi.io.answer;

import hanoi.api.Puzzle;
import hanoi.io.text.BadInputException;
import hanoi.io.text.BoundedBytes;
import hanoi.io.text.BulkInputStream;
import hanoi.io.text.TextCursor;
import hanoi.io.text.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.OptionalInt;

/**
 * Reads an answer. It is streamed as a plain list while a copy of its start is kept; if it turns
 * out to be prose, the copy is completed and read again.
 */
public final class AnswerReader {
  private AnswerReader() {}

  /** Sends the answer's moves to the sink; {@code firstPeg} is worked out unless it is given. */
  public static Reading read(InputStream in, Puzzle puzzle, OptionalInt firstPeg, AnswerSink sink)
      throws IOException {
    Feed plain = new Feed(puzzle, firstPeg, sink);
    Copying source = new Copying(Utf8.of(in), plain);
    TextCursor text = new TextCursor(source);
    if (new PlainList(text, plain, source.copy::isOverLimit).read(puzzle)) {
      return plain.finish();
    }
    plain.fail(Flaw.NO_MOVES); // settles it, so that copying stops at the limit
    source.transferTo(OutputStream.nullOutputStream());
    if (source.copy.isOverLimit()) {
      throw new BadInputException(
          "the answer is over "
              + BoundedBytes.LIMIT_IN_WORDS
              + " and is prose by line "
              + Math.max(1, text.line() - 1)
              + "; only a plain list of moves may be longer");
    }
    sink.restart();
    Feed prose = new Feed(puzzle, firstPeg, sink);
    Prose.read(source.copy.toByteArray(), puzzle, firstPeg, prose);
    return prose.finish();
  }

  /** Ends early once the verdict is settled and the answer is too long to be read as prose. */
  private static final class Copying extends BulkInputStream {
    private final BoundedBytes copy = new BoundedBytes();
    private final InputStream in;
    private final Feed feed;

    Copying(InputStream in, Feed feed) {
      this.in = in;
      this.feed = feed;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = copy.isOverLimit() && feed.isSettled() ? -1 : in.read(bytes, offset, length);
      copy.append(bytes, offset, Math.max(0, count));
      return count;
    }
  }
}
