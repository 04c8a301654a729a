package hanoi.check.stream;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import hanoi.api.BadInputException;
import hanoi.api.Move;
import hanoi.check.Ending;
import hanoi.check.attempt.Choice;
import hanoi.check.event.Event;
import hanoi.check.event.Line;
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
import java.util.List;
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

  private final AnswerSource source;
  private final Scan head;
  private final PlayedAttempt attempt;
  private final Lexer lexer;
  private final boolean isOneSequence;
  private final boolean isPositions; // the same line is not always the same move
  private final Set<String> shapesIfDecorated; // among pictures, only these lines are moves
  private final RepeatedPieces repeated;
  private final StringBuilder sinceMove = new StringBuilder();
  private boolean isInList;
  private boolean isAfterText;
  private boolean isClosed; // by a gap

  private @Nullable Line lastMove;
  private long otherText;

  public LongAnswer(
      AnswerSource source,
      Scan head,
      Choice choice,
      PlayedAttempt attempt,
      ReadingOptions options) {
    this.source = source;
    this.head = head;
    this.attempt = attempt;
    repeated = new RepeatedPieces(source, attempt);
    lexer = new Lexer(options.pegNames());
    isOneSequence = options.isStrict() || options.pattern() != null;
    isPositions = head.notation() instanceof PositionSequence;
    shapesIfDecorated =
        head.isDecorated() && !isPositions
            ? head.lines().stream()
                .filter(Line::isMoves)
                .map(line -> line.words().shape())
                .collect(toSet())
            : Set.of();
    Event last = Iterables.getLast(head.events());
    isInList = last instanceof Event.CutOff && choice.answer().isList();
    isAfterText = !isInList && !(last instanceof WrittenMove) && shapesIfDecorated.isEmpty();
    isClosed =
        !choice.isLast()
            || (choice.answer().isClosed() && choice.answer().ending() == Ending.ELIDED);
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
  public boolean follow(boolean startsWithinLine) throws IOException {
    boolean isWithinLine = startsWithinLine;
    long lastLegal = source.charactersRead();
    while (source.hasMore()) {
      long number = source.line();
      String piece = source.piece(isInList || isWithinLine);
      int tag =
          piece.indexOf('<') < 0
              ? -1
              : VisibleText.TAG
                  .matcher(piece)
                  .results()
                  .mapToInt(MatchResult::start)
                  .findFirst()
                  .orElse(-1);
      boolean endsAnswer =
          tag >= 0 && piece.regionMatches(true, tag, "</answer>", 0, "</answer>".length());
      String text = endsAnswer ? piece.substring(0, tag) : piece;
      isWithinLine = !piece.endsWith("\n") && !piece.endsWith("\r");
      long last = number + VisibleText.lineEnds(text, 0, text.stripTrailing().length());
      Line line = new Line(last, lexer.tokens(VisibleText.plain(text)), List.of());
      if ((tag >= 0 && !endsAnswer) || !take(line, text, isWithinLine && !source.hasMore())) {
        source.giveBack(piece);
        return true;
      }
      if (!attempt.hasFailed() && !isClosed) {
        lastLegal = source.charactersRead();
      }
      if (endsAnswer || source.charactersRead() - lastLegal > MAX_OTHER_TEXT) {
        return false; // an endless answer must get its verdict too
      }
    }
    return false;
  }

  /** False if the line starts another attempt. */
  private boolean take(Line unknown, String text, boolean breaksOff) throws IOException {
    boolean isComment = isInList && text.stripLeading().matches("(?s)(#|//).*");
    boolean couldBeMove =
        !isComment
            && (shapesIfDecorated.isEmpty() || shapesIfDecorated.contains(unknown.words().shape()));
    Line line = couldBeMove ? Line.of(unknown.number(), unknown.words(), head.notation()) : unknown;
    List<WrittenMove> moves = line.moves();
    boolean isBetweenEntries = sinceMove.length() <= RepeatedPieces.MAX_LENGTH;
    if (isBetweenEntries) {
      sinceMove.append(text);
    }
    if (moves.isEmpty()) {
      otherText += isBetweenEntries ? 0 : text.length();
      checkOtherText(otherText);
      if (!isComment) {
        takeOther(line, breaksOff);
      }
      return true;
    }
    WrittenMove first = moves.get(0);
    Move move = attempt.resolve(first);
    boolean canGoOn =
        !isClosed
            && !attempt.hasFailed()
            && attempt.replay().allows(move.disk(), move.from(), move.to());

    if (isAfterText && !isOneSequence && (!canGoOn || attempt.replay().isSolved())) {
      return false;
    }
    if (!isClosed) {
      moves.forEach(attempt::play);
      if (moves.size() == 1 && !isAfterText && first.step().isEmpty() && !isPositions) {
        repeated.learn(sinceMove.toString(), move);
      }
      repeated.follow();
    }
    sinceMove.setLength(0);
    isAfterText = false;
    lastMove = line;

    return true;
  }

  private void takeOther(Line line, boolean breaksOff) {
    Tokens words = line.words();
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
    } else if (breaksOff
        && (isInList
            || (lastMove != null
                && kind != NonMoveLine.COUNT
                && NonMoveLine.startsLike(words, lastMove.words())))) {
      attempt.end(Ending.CUT_OFF);
    } else if (shapesIfDecorated.isEmpty()) {
      boolean isNearMiss = lastMove != null && NonMoveLine.resembles(words, lastMove);
      if (isInList || isNearMiss || (kind == NonMoveLine.DAMAGED && !isAfterText)) {
        attempt.fail(Fault.broken(new Event.Broken(line.number(), words.text())));
      } else {
        isAfterText = true;
      }
    }
  }
}
