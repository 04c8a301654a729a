package hanoi.check.answer;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.check.replay.Replay;
import hanoi.io.text.BoundedBytes;
import hanoi.io.text.InputText;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a whole answer. Text in {@code <think>} tags is dropped, and so is all before an unopened
 * {@code </think>}. Of the rest, the answer is in the last closed {@code <answer>} block, or
 * failing that after the last unclosed one, or else in all of it.
 */
public final class AnswerReader {
  private static final Pattern TAG = Pattern.compile("(?i)<(/?)(think|answer)>");

  private final Setting setting;
  private final PieceSource source;
  private final Lexer lexer;
  private Section outside;
  private @Nullable Section open;
  private @Nullable Section closed;
  private @Nullable Section closedBeforeThinking;
  private boolean hasThought;
  private boolean isThinking; // a <think> is open
  private boolean isHidden; // and no <answer> has followed it
  private @Nullable KnownPieces known;
  private long otherBytes; // of pieces that held no move

  private AnswerReader(Setting setting, InputStream utf8) {
    this.setting = setting;
    source = new PieceSource(utf8);
    lexer = setting.lexer();
    outside = new Section(setting);
  }

  /** Each attempt that the text holds is played on a replay of its own. */
  public static Reading read(
      InputStream answer, Puzzle puzzle, ReadingOptions options, Supplier<Replay> replays)
      throws IOException {
    return new AnswerReader(
            new Setting(puzzle, options, replays, Referee.of(puzzle)),
            ReaderInputStream.builder().setReader(InputText.of(answer)).setCharset(UTF_8).get())
        .read();
  }

  private Reading read() throws IOException {
    long line = source.line;
    long before = 0;
    for (String text = source.next(); text != null; text = source.next()) {
      boolean hasTags = text.indexOf('<') >= 0 && TAG.matcher(text).find();

      if (hasTags) {
        takeTagged(text, line);
      } else {
        take(text, line, source.isEnded());
      }
      otherBytes += isHidden || !current().tookMoves() ? source.bytesRead() - before : 0;
      if (!hasTags && !isHidden) {
        current().repeatable().ifPresent(this::speedUp);
      }
      if (source.bytesRead() > BoundedBytes.LIMIT && !isHidden && current().hasFailed()) {
        break; // an endless answer must get its verdict too
      }
      if (otherBytes > BoundedBytes.LIMIT) {
        throw new BadInputException(
            "the answer has over " + BoundedBytes.LIMIT_IN_WORDS + " of text that is not moves");
      }
      line = source.line;
      before = source.bytesRead();
    }
    Reading reading = (closed != null ? closed : current()).finish();
    boolean onlyThinks = hasThought && closed == null && open == null && !outside.hasText();
    return onlyThinks
        ? Reading.withoutMoves(setting, Flaw.doubt("no moves were found outside the <think> block"))
        : reading;
  }

  private Section current() {
    return open == null ? outside : open;
  }

  private void take(String text, long line, boolean isEnded) {
    if (!isHidden) {
      current().take(lexer.line(line, text, isEnded));
    }
  }

  private void takeTagged(String text, long line) {
    int at = 0;
    for (Matcher tag = TAG.matcher(text); tag.find(); at = tag.end()) {
      if (tag.start() > at) {
        take(text.substring(at, tag.start()), line, true);
      }
      boolean opens = tag.group(1).isEmpty();
      if (tag.group(2).equalsIgnoreCase("think")) {
        think(opens);
      } else if (opens) {
        open = new Section(setting);
        isHidden = false;
      } else if (open != null) {
        closed = open;
        open = null;
      }
    }
    if (at < text.length()) {
      take(text.substring(at), line, source.isEnded());
    }
  }

  private void think(boolean opens) {
    if (opens) {
      closedBeforeThinking = isThinking ? closedBeforeThinking : closed;
    } else {
      outside = isThinking ? outside : new Section(setting);
      closed = isThinking ? closedBeforeThinking : null;
      open = isHidden ? open : null;
    }
    hasThought = true;
    isThinking = opens;
    isHidden = opens;
  }

  private void speedUp(Repeatable last) {
    int move = last.attempt().packed(last.move());
    byte lastByte = source.buffer[source.position - 1];
    if (move != 0 && KnownPieces.canEndWith(lastByte)) {
      if (known == null || !known.attempt.equals(last.attempt()) || known.lastByte != lastByte) {
        known = new KnownPieces(last.attempt(), lastByte);
      }
      known.learn(source, move);
      known.follow(source);
    }
  }
}
