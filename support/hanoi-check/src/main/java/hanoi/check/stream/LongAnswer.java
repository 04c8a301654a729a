package hanoi.check.stream;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.api.BadInputException;
import hanoi.check.Ending;
import hanoi.check.attempt.Choice;
import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.Notation;
import hanoi.check.event.Omission;
import hanoi.check.event.WrittenMove;
import hanoi.check.printout.PositionSequence;
import hanoi.check.replay.Fault;
import hanoi.check.replay.PlayedAttempt;
import hanoi.check.scan.NonMoveLine;
import hanoi.check.scan.ReadingOptions;
import hanoi.check.scan.Scan;
import hanoi.check.text.Lexer;
import hanoi.check.text.Tokens;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/**
 * Follows an attempt beyond the head of its text, in flat memory. Its notation and its pegs' names
 * are fixed by then. It stops where another attempt or a tag starts, which is read as a new head.
 */
public final class LongAnswer {
  /** How much is read that is no legal move: far beyond any reply of a model. */
  public static final int MAX_OTHER_TEXT = 64 << 20;

  /** A billion moves are a few hundred different pieces of text, and each is parsed once. */
  private static final int MAX_PARSED = 1 << 10;

  private static final int MAX_PARSED_LENGTH = 1 << 10;
  private static final String ANSWER_END = "</answer>";

  private final AnswerSource source;
  private final Notation notation;
  private final PlayedAttempt attempt;
  private final Lexer lexer;
  private final boolean isOneSequence;
  private final Set<String> shapesIfDecorated; // among pictures, only these lines are moves
  private final RepeatedRuns runs;
  private final Map<String, Line> parsed = new HashMap<>();
  private boolean isInList;
  private boolean isAfterText;
  private boolean isClosed; // by a gap
  private @Nullable Line lastMove;

  public LongAnswer(
      AnswerSource source,
      Scan head,
      Choice choice,
      PlayedAttempt attempt,
      ReadingOptions options) {
    this.source = source;
    this.attempt = attempt;
    notation = head.notation();
    runs = new RepeatedRuns(source, attempt);
    lexer = new Lexer(options.pegNames());
    isOneSequence = options.isOneSequence();
    shapesIfDecorated = head.shapesIfDecorated();
    lastMove = Iterables.find(Lists.reverse(head.lines()), Line::isMoves, null);
    Event last = Iterables.getLast(head.events());
    isInList = last instanceof Event.CutOff && choice.answer().isList();
    isAfterText =
        !isInList
            && !(last instanceof WrittenMove || last instanceof Event.Broken)
            && shapesIfDecorated.isEmpty();
    isClosed = !choice.isLast() || choice.answer().endsInStatedGap();
    if (!isInList && !isClosed) {
      attempt.end(Ending.COMPLETE);
    }
  }

  /** Refuses a text that goes on and on without moves. */
  public static void checkOtherText(long characters) {
    if (characters > MAX_OTHER_TEXT) {
      throw new BadInputException(
          "the answer has over " + (MAX_OTHER_TEXT >> 20) + " MiB of text that is not moves");
    }
  }

  /** Says whether the rest of the text is to be read as a new head. */
  public boolean follow() throws IOException {
    long lastLegal = source.charactersRead();
    while (source.hasMore()) {
      long number = source.line();
      String piece = source.piece(isInList);
      int tag = firstTag(piece);
      boolean endsAnswer = piece.regionMatches(true, tag, ANSWER_END, 0, ANSWER_END.length());
      String text = endsAnswer ? piece.substring(0, tag) : piece;
      number += VisibleText.lineEnds(text, 0, text.stripTrailing().length());
      Line line = parse(text);
      if ((tag >= 0 && !endsAnswer) || startsAttempt(line)) {
        source.giveBack(piece);
        return true;
      }
      take(line, number);
      boolean isLegal = !attempt.hasFailed() && !isClosed;
      if (isLegal && !isAfterText && !endsAnswer) {
        runs.take(text, line.events().size());
      } else {
        runs.forget();
      }
      if (isLegal && line.isMoves()) {
        lastLegal = source.charactersRead();
      } else if (isLegal) {
        checkOtherText(source.charactersRead() - lastLegal);
      }
      if (endsAnswer || source.charactersRead() - lastLegal > MAX_OTHER_TEXT) {
        return false; // an endless answer must get its verdict too
      }
    }
    return false;
  }

  private static int firstTag(String piece) {
    return piece.contains("<")
        ? VisibleText.TAG
            .matcher(piece)
            .results()
            .mapToInt(MatchResult::start)
            .findFirst()
            .orElse(-1)
        : -1;
  }

  /** A piece as a line with no number. */
  private Line parse(String piece) {
    // A long piece would take much memory, and the same position is not always the same move.
    if (parsed.size() == MAX_PARSED
        || piece.length() > MAX_PARSED_LENGTH
        || notation instanceof PositionSequence) {
      parsed.clear();
    }
    return parsed.computeIfAbsent(
        piece,
        text -> {
          boolean isComment = isInList && text.stripLeading().matches("(?s)(#|//).*");
          Tokens words = lexer.tokens(isComment ? "" : VisibleText.plain(text));
          boolean couldBeMove =
              shapesIfDecorated.isEmpty() || shapesIfDecorated.contains(words.shape());
          return couldBeMove ? Line.of(0, words, notation) : new Line(0, words, List.of());
        });
  }

  private boolean startsAttempt(Line line) {
    return line.isMoves()
        && isAfterText
        && !isOneSequence
        && (isClosed || !attempt.canGoOnWith(line.firstMove()));
  }

  private void take(Line line, long number) throws IOException {
    if (line.isMoves()) {
      if (!isClosed) {
        line.moves().forEach(move -> attempt.play(move.onLine(number)));
      }
      isAfterText = false;
      lastMove = line;
    } else {
      takeOther(line.words(), number);
    }
  }

  private void takeOther(Tokens words, long number) throws IOException {
    NonMoveLine kind = NonMoveLine.of(words);
    if (isInList && words.text().equals("]")) {
      isInList = false;
      isAfterText = true;
      attempt.end(isClosed ? Ending.ELIDED : Ending.COMPLETE);
    } else if (kind == NonMoveLine.BLANK || isClosed) {
      isAfterText |= kind == NonMoveLine.PROSE;
    } else if (Omission.in(words.text()) == Omission.STATED) {
      isClosed = true;
      attempt.end(Ending.ELIDED);
    } else if (source.isWithinLine()
        && !source.hasMore()
        && (isInList
            || (lastMove != null
                && kind != NonMoveLine.COUNT
                && NonMoveLine.startsLike(words, lastMove.words())))) {
      attempt.end(Ending.CUT_OFF);
    } else if (shapesIfDecorated.isEmpty()) {
      boolean isNearMiss = lastMove != null && NonMoveLine.resembles(words, lastMove);
      boolean mayBePosition = notation instanceof PositionSequence && !attempt.replay().isSolved();
      if (isInList
          || isNearMiss
          || mayBePosition
          || (kind == NonMoveLine.DAMAGED && !isAfterText)) {
        attempt.fail(Fault.broken(new Event.Broken(number, words.text())));
      } else {
        isAfterText = true;
      }
    }
  }
}
