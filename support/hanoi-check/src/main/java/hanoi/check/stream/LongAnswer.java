package hanoi.check.stream;

import com.google.common.collect.Lists;
import hanoi.api.BadInputException;
import hanoi.api.Puzzle;
import hanoi.check.Ending;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineParser;
import hanoi.check.notation.LineText;
import hanoi.check.notation.Passage;
import hanoi.check.notation.WrittenMove;
import hanoi.check.objections.Doubt;
import hanoi.check.reading.Reading;
import hanoi.check.reading.Refusal;
import hanoi.check.replay.Replay;
import hanoi.check.text.Last;
import hanoi.check.text.Lexer;
import hanoi.check.text.Markup;
import hanoi.check.text.ModelMarker;
import hanoi.check.text.Token;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows an answer that is too long to hold, in memory that does not grow with it. The answer's
 * first lines, its <em>head</em>, have been read as usual, and have shown its notation and its
 * names for the pegs.
 *
 * <p>The moves end at the first line that is neither a move nor a kind of line that the head has
 * between its moves. The lines from there on are appended to the head, and the usual objections are
 * tried on that shortened text.
 */
public final class LongAnswer {
  /** The code of the refusal of an answer that would have to be held whole to be understood. */
  public static final String TOO_LONG = "too-long";

  /**
   * The most characters in a row that hold no legal move. That is far beyond any reply of a model.
   */
  public static final int MAX_OTHER_TEXT = 64 << 20;

  /** How many characters are kept of the different lines after the moves. */
  private static final int MAX_APPENDED = 1 << 20;

  /** A billion moves are a few hundred different pieces of text, and each is parsed once. */
  private static final int MAX_PARSED = 1 << 10;

  private static final int MAX_PARSED_LENGTH = 1 << 10;
  private static final String ANSWER_END = "</answer>";

  /**
   * A line, or an entry of a list.
   *
   * @param hasMarker whether it has a tag, after which no move may come
   * @param mayStartAnswer whether it may take back the moves before it, as a list or an opening tag
   *     may
   */
  private record Piece(
      LineText text, List<WrittenMove> moves, boolean hasMarker, boolean mayStartAnswer) {}

  private final AnswerSource source;
  private final Reading head;
  private final Candidate answer;
  private final Replay replay;
  private final Lexer lexer;
  private final RepeatedRuns runs;
  private final TailSearch tail;
  private final Map<String, Piece> parsed = new HashMap<>();
  private final Set<String> appended = new HashSet<>();
  private int appendedLength;
  private boolean isInList;
  private Passage.End howMovesEnd;
  private @Nullable Line end; // the line that ended the moves
  private @Nullable Doubt whyCannotStream;

  public LongAnswer(AnswerSource source, Reading head, Replay replay) {
    this.source = source;
    this.head = head;
    this.replay = replay;
    answer = head.answer();
    lexer = new Lexer(head.options().pegNames());
    runs = new RepeatedRuns(source, replay);
    tail = new TailSearch(replay, answer.naming());
    howMovesEnd = answer.passage().end();
    isInList = answer.origin() == Candidate.Origin.LIST && howMovesEnd == Passage.End.CUT_OFF;
    end = isInList ? null : endInHead();
  }

  private @Nullable Line endInHead() {
    Passage passage = answer.passage();
    if (passage.stop() != null || answer.origin() == Candidate.Origin.POSITIONS) {
      return passage.stop();
    }
    if (answer.origin() == Candidate.Origin.LIST) {
      return passage.start();
    }
    return head.text().between(passage.endIndex(), head.text().lines.size()).stream()
        .filter(line -> !mayStandBetweenMoves(line.text()))
        .findFirst()
        .orElse(null);
  }

  /** Refuses a text that goes on and on without moves. */
  public static void checkOtherText(long characters) {
    if (characters > MAX_OTHER_TEXT) {
      throw new BadInputException(
          "the answer has over " + (MAX_OTHER_TEXT >> 20) + " MiB of text that is not moves");
    }
  }

  /**
   * Reads the rest of the answer.
   *
   * @param mayHaveMoreMoves false if the head ends within a thought, or after a closed {@code
   *     <answer>} block; a further move then makes the answer unreadable
   */
  public void follow(boolean mayHaveMoreMoves) throws IOException {
    boolean isLast = answer.equals(Last.of(head.candidates()));
    end = (mayHaveMoreMoves && isLast) || end != null ? end : answer.passage().start();
    long lastLegal = source.charactersRead();
    // An endless answer must get its verdict too.
    while (whyCannotStream == null
        && source.hasMore()
        && source.charactersRead() - lastLegal <= MAX_OTHER_TEXT) {
      long number = source.line();
      String text = source.piece(isInList);
      number += VisibleText.lineEnds(text, 0, text.stripTrailing().length());
      Piece piece = parse(text);
      Line line = new Line(-1, number, piece.text);
      take(piece, line);
      end = piece.hasMarker && end == null ? line : end;
      if (replay.fault() == null && end == null) {
        runs.take(text, piece.moves.size());
      }
      if (replay.fault() == null && !piece.moves.isEmpty()) {
        lastLegal = source.charactersRead();
      } else if (replay.fault() == null) {
        checkOtherText(source.charactersRead() - lastLegal);
      }
    }
    finish();
  }

  private Piece parse(String piece) {
    // A long piece would take much memory, and the same position is not always the same move.
    if (parsed.size() == MAX_PARSED
        || piece.length() > MAX_PARSED_LENGTH
        || answer.origin() == Candidate.Origin.POSITIONS) {
      parsed.clear();
    }
    return parsed.computeIfAbsent(piece, this::parseAfresh);
  }

  private Piece parseAfresh(String text) {
    Puzzle puzzle = replay.puzzle();
    boolean isComment = isInList && text.stripLeading().matches("(?s)(#|//).*");
    String visible = isComment ? "" : Markup.strip(text.replace(ANSWER_END, ""));
    LineText line = new LineText(lexer.tokens(visible), puzzle.pegs());
    List<WrittenMove> moves = line.tokens.isEmpty() ? List.of() : answer.notation().moves(line);
    List<ModelMarker> markers = Lists.transform(ModelMarker.in(text), ModelMarker.Found::marker);
    boolean mayStartAnswer =
        markers.contains(ModelMarker.ANSWER_START)
            || markers.contains(ModelMarker.THOUGHT_END)
            || (moves.isEmpty()
                && visible.contains("[")
                && !AnswerText.of(new LineParser(visible, 1, lexer, puzzle.pegs()), puzzle)
                    .lists
                    .isEmpty());
    return new Piece(line, moves, !markers.isEmpty(), mayStartAnswer);
  }

  private void take(Piece piece, Line line) throws IOException {
    LineText text = piece.text;
    if (!isInList) {
      tail.take(line, piece.moves);
    }
    if (piece.mayStartAnswer
        || (end != null
            && piece.moves.isEmpty()
            && !text.knownMoves().isEmpty()
            && !mayStandBetweenMoves(text))) {
      whyCannotStream =
          Doubt.about(line, "may replace the moves before it, which are too many to hold");
    } else if (!piece.moves.isEmpty()) {
      // Where a long line is cut, only a known notation shows that no move was cut in two.
      if (end != null
          || (answer.notation().pattern() != null && source.isWithinLine() && source.hasMore())) {
        whyCannotStream =
            Doubt.atMove(
                end == null ? line : end,
                "stands between the moves of an answer that is too long to hold");
        return;
      }
      piece.moves.forEach(move -> replay.play(move, answer.naming(), line.number()));
    } else if (isInList && text.tokens.peek(0).is("]")) {
      isInList = false;
      if (end == null) {
        howMovesEnd = Passage.End.COMPLETE;
        replay.end(Ending.COMPLETE);
        end = line;
      }
    } else if (end != null || !mayStandBetweenMoves(text)) {
      if (end == null) {
        endMovesAt(line);
      }
      append(line);
    }
  }

  private boolean mayStandBetweenMoves(LineText text) {
    return text.isDivider() || (answer.isInLines() && head.otherLines().isRegular(text));
  }

  private void endMovesAt(Line line) throws IOException {
    end = line;
    LineText example = Last.of(answer.entries()).line().text();
    boolean isLast = source.isWithinLine() && !source.hasMore();
    if (line.text().isGap()) {
      howMovesEnd = Passage.End.GAP;
      replay.end(Ending.ELIDED);
    } else if (isLast && !replay.isSolved() && (isInList || line.text().isStartOf(example))) {
      howMovesEnd = Passage.End.CUT_OFF;
      replay.end(Ending.CUT_OFF);
    } else if (isInList || (!answer.isInLines() && line.tokens().count(Token::isValue) > 1)) {
      howMovesEnd = Passage.End.BROKEN;
    }
  }

  /**
   * Keeps a line that follows the moves, for the objections. After an illegal move they need none.
   */
  private void append(Line line) {
    String text = line.tokens().source();
    if (replay.fault() != null
        || howMovesEnd == Passage.End.CUT_OFF
        || line.tokens().isEmpty()
        || !appended.add(text)) {
      return;
    }
    appendedLength += text.length();
    head.text().append(line.number(), line.text());
    if (appendedLength > MAX_APPENDED) {
      whyCannotStream = Doubt.about(line, "is part of more text after the moves than can be held");
    }
  }

  private void finish() {
    boolean isOpenEnded =
        howMovesEnd != Passage.End.COMPLETE && (replay.fault() == null || !answer.isLegal());
    Line stop = !isOpenEnded ? null : end != null ? end : Last.of(answer.entries()).line();
    Reading whole = head.whole(answer.withEnding(howMovesEnd, stop, replay.isSolved()), replay);
    Optional.ofNullable(whyCannotStream)
        .map(doubt -> new Refusal(TOO_LONG, doubt))
        .or(() -> head.reader().refusal(whole))
        .or(() -> tail.finish(answer.passage().start()))
        .ifPresent(refusal -> replay.fail(refusal.asFault(whole)));
  }
}
