package hanoi.io.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.SinkRequest;
import hanoi.io.format.MovePattern.Slot;
import hanoi.io.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes moves by a pattern. Solvers send the same {@link MoveBlock} many times, so the text of
 * each block is made once and cached. A pattern with {step} cannot use the cache, because its text
 * differs each time.
 */
final class TextSink implements MoveSink {
  /** Small enough to stay in the processor's cache. */
  private static final int BUFFER_BYTES = 1 << 15;

  /** The cache's size. The built-in solvers' blocks need far less, even in the longest format. */
  private static final int CACHE_BYTES = 4 << 20;

  /** The memory that a cached block takes besides its text: a map entry, and the block's moves. */
  private static final int BYTES_PER_ENTRY = 128;

  private static final int BYTES_PER_MOVE = 12;

  private static final int MAX_INT_DIGITS = 11;

  private final Slot[] slots;
  private final byte[][] wording; // before each slot, and after the last
  private final byte[][] pegs; // by peg
  private final @Nullable StepCounter step;
  private final boolean isList;
  private final OutputStream out;
  private final SinkRequest request;
  private final byte[] scratch;
  private final byte[] buffer = new byte[BUFFER_BYTES];
  private final IdentityHashMap<MoveBlock, byte[]> cache = new IdentityHashMap<>();
  private int cachedBytes;
  private int buffered;
  private boolean started;

  /** With {@code isList} the output is a JSON list, and the pattern must start with a comma. */
  TextSink(MovePattern pattern, boolean isList, SinkRequest request) {
    this.isList = isList;
    this.request = request;
    out = request.out();
    slots = pattern.slots().toArray(new Slot[0]);
    step = pattern.slots().contains(Slot.STEP) ? new StepCounter(request.skip()) : null;
    int widestSlot = step == null ? MAX_INT_DIGITS : step.maxLength();
    pegs = new byte[request.puzzle().pegs() + 1][];
    for (int peg = 1; peg < pegs.length; peg++) {
      String name = request.pegName(peg);
      pegs[peg] = (isList && request.hasPegNames() ? Json.of(name) : name).getBytes(UTF_8);
      widestSlot = Math.max(widestSlot, pegs[peg].length);
    }
    int longest = slots.length * widestSlot;
    wording = new byte[slots.length + 1][];
    for (int i = 0; i < wording.length; i++) {
      wording[i] = pattern.wording().get(i).getBytes(UTF_8);
      longest += wording[i].length;
    }
    scratch = new byte[longest];
  }

  @Override
  public void move(int disk, int from, int to) {
    append(scratch, encode(disk, from, to, scratch, 0));
  }

  @Override
  public void moveAll(MoveBlock block) {
    if (step != null || block.size() > CACHE_BYTES / (scratch.length + BYTES_PER_MOVE)) {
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
    int at = copy(wording[0], text, offset);
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slots[i];
      if (slot == Slot.DISK) {
        at = encodeNumber(disk, text, at);
      } else if (slot == Slot.STEP && step != null) {
        at = step.write(text, at);
      } else {
        at = encodePeg(slot == Slot.FROM ? from : to, text, at);
      }
      at = copy(wording[i + 1], text, at);
    }
    if (step != null) {
      step.advance();
    }
    return at;
  }

  /** A format does not judge moves, so a peg that the puzzle lacks is written as its number. */
  private int encodePeg(int peg, byte[] text, int at) {
    return peg >= 1 && peg < pegs.length
        ? copy(pegs[peg], text, at)
        : encodeNumber(peg - 1 + request.firstPeg(), text, at);
  }

  private static int copy(byte[] part, byte[] text, int at) {
    for (int i = 0; i < part.length; i++) {
      text[at + i] = part[i];
    }
    return at + part.length;
  }

  private static int encodeNumber(int number, byte[] text, int at) {
    if (number >= 0 && number <= 9) {
      text[at] = (byte) ('0' + number);
      return at + 1;
    }
    return copy(Integer.toString(number).getBytes(US_ASCII), text, at);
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
