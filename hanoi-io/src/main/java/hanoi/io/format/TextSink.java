package hanoi.io.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.SinkRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.IdentityHashMap;

/**
 * Writes moves by a pattern in which {@code #} is the disk, {@code <} the peg it leaves and {@code
 * >} the peg it goes to. A pattern that starts with a comma is an entry of a JSON list. A block is
 * encoded once, and after that only copied.
 */
final class TextSink implements MoveSink {
  /** Small enough to stay in the processor's cache. */
  private static final int BUFFER_BYTES = 1 << 15;

  /** Many times what the built-in solvers' blocks take in words. */
  private static final int CACHE_BYTES = 4 << 20;

  /** What the cache pays for a block besides its text: the entry, and the moves it keeps alive. */
  private static final int BYTES_PER_ENTRY = 128;

  private static final int BYTES_PER_MOVE = 12;

  private final byte[] pattern;
  private final boolean isList;
  private final OutputStream out;
  private final int pegShift;
  private final byte[] scratch;
  private final byte[] buffer = new byte[BUFFER_BYTES];
  private final IdentityHashMap<MoveBlock, byte[]> cache = new IdentityHashMap<>();
  private int cachedBytes;
  private int buffered;
  private boolean started;

  TextSink(String pattern, SinkRequest request) {
    this.pattern = pattern.getBytes(US_ASCII);
    isList = pattern.startsWith(",");
    out = request.out();
    pegShift = request.firstPeg() - 1;
    scratch = new byte[pattern.length() + 3 * "-2147483648".length()];
  }

  @Override
  public void move(int disk, int from, int to) {
    append(scratch, encode(disk, from, to, scratch, 0));
  }

  @Override
  public void moveAll(MoveBlock block) {
    if (block.size() > CACHE_BYTES / (scratch.length + BYTES_PER_MOVE)) {
      MoveSink.super.moveAll(block);
      return;
    }
    byte[] text = cache.get(block);
    if (text == null) {
      text = encode(block);
      int cost = BYTES_PER_ENTRY + BYTES_PER_MOVE * block.size() + text.length;
      if (cachedBytes + cost > CACHE_BYTES) {
        cache.clear();
        cachedBytes = 0;
      }
      cache.put(block, text);
      cachedBytes += cost;
    }
    append(text, text.length);
  }

  @Override
  public void finish() {
    if (isList) {
      byte[] end = (started || buffered > 0 ? "]\n" : "[]\n").getBytes(US_ASCII);
      append(end, end.length);
    }
    drain();
  }

  private byte[] encode(MoveBlock block) {
    byte[] text = new byte[block.size() * scratch.length];
    int length = 0;
    for (int i = 0; i < block.size(); i++) {
      length = encode(block.disk(i), block.from(i), block.to(i), text, length);
    }
    return Arrays.copyOf(text, length);
  }

  private int encode(int disk, int from, int to, byte[] text, int offset) {
    int at = offset;
    for (byte b : pattern) {
      switch (b) {
        case '#' -> at = encodeNumber(disk, text, at);
        case '<' -> at = encodeNumber(from + pegShift, text, at);
        case '>' -> at = encodeNumber(to + pegShift, text, at);
        default -> text[at++] = b;
      }
    }
    return at;
  }

  private static int encodeNumber(int number, byte[] text, int at) {
    if (number >= 0 && number <= 9) {
      text[at] = (byte) ('0' + number);
      return at + 1;
    }
    byte[] digits = Integer.toString(number).getBytes(US_ASCII);
    System.arraycopy(digits, 0, text, at, digits.length);
    return at + digits.length;
  }

  private void append(byte[] text, int length) {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, buffer.length - buffered);
      System.arraycopy(text, done, buffer, buffered, count);
      done += count;
      buffered += count;
      if (buffered == buffer.length) {
        drain();
      }
    }
  }

  private void drain() {
    if (isList && !started) {
      buffer[0] = '['; // in place of the first entry's comma
    }
    started = true;
    try {
      out.write(buffer, 0, buffered);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    buffered = 0;
  }
}
