package hanoi.io.answer;

import hanoi.api.Puzzle;
import hanoi.io.text.TextCursor;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * Finds the answer in prose: tags narrow it down, then the last list wins, or else the last
 * attempt.
 */
final class Prose {
  private static final Pattern EMPTY_LIST = Pattern.compile("(?:[amw][=:])?[(][)][.]?");

  private Prose() {}

  /** Feeds the answer's moves; the text is overwritten. */
  static void read(byte[] text, Puzzle puzzle, OptionalInt firstPeg, Feed feed) throws IOException {
    if (Tags.dropThinking(text)) {
      feed.note("the <think> text was dropped");
    }
    boolean isBlock = Tags.keepAnswer(text);
    if (isBlock) {
      feed.note("only the last <answer> block was read");
    }
    if (readLastList(text, puzzle, feed)) {
      return;
    }
    Runs runs = new Runs(text);
    if (runs.moves().size() > 0) {
      runs.feedFrom(Attempts.lastStart(runs, puzzle, firstPeg), feed);
    } else if (!(isBlock && runs.isBlank()) && !holdsEmptyList(text)) {
      feed.fail(Flaw.NO_MOVES);
    }
  }

  private static boolean readLastList(byte[] text, Puzzle puzzle, Feed feed) throws IOException {
    ListReader lists = new ListReader(new TextCursor(text), puzzle);
    BracketedList chosen = null;
    MoveBatch chosenMoves = new MoveBatch();
    int found = 0;
    while (true) {
      MoveBatch moves = new MoveBatch();
      BracketedList list = lists.next(moves::add);
      if (list == null) {
        break;
      }
      if (list.hasMoves() && !list.isPosition()) {
        chosen = list;
        chosenMoves = moves;
        found++;
      }
    }
    if (chosen == null) {
      return false;
    }
    feed.note(
        found == 1
            ? "the one list of moves was taken"
            : "the last of " + found + " lists was taken");
    feed.addAll(chosenMoves, 0, chosenMoves.size());
    chosen.describeTo(feed);
    return true;
  }

  /** Whether a line is "[]" or "moves = []". Other empty brackets are empty pegs, or code. */
  private static boolean holdsEmptyList(byte[] text) throws IOException {
    Lexer lexer = new Lexer(new TextCursor(text));
    StringBuilder line = new StringBuilder();
    char symbol;
    do {
      symbol = lexer.next();
      if (symbol == Lexer.NEWLINE || symbol == Lexer.END) {
        if (EMPTY_LIST.matcher(line).matches()) {
          return true;
        }
        line.setLength(0);
      } else if (line.length() < 8) {
        line.append(symbol);
      }
    } while (symbol != Lexer.END);
    return false;
  }
}
