package hanoi.check.stream;

import hanoi.api.Move;
import hanoi.check.replay.PlayedAttempt;
import hanoi.check.replay.Replay;
import hanoi.check.text.VisibleText;

/**
 * Remembers which move each piece of text was, so that a long answer needs no parser: a billion
 * moves are a few hundred different lines. The pieces are kept in a trie, which costs one look-up
 * in a table for each character, and is some fifty times as quick as parsing.
 */
final class RepeatedPieces {
  private static final int SYMBOLS = 64;
  private static final int MAX_NODES = 1 << 14;
  static final int MAX_LENGTH = 256;

  /** A piece's move, how many line ends the piece holds, and how many of those follow the move. */
  private record Known(int disk, int from, int to, int lineEnds, int lineEndsAfter) {}

  private final byte[] symbolOf = new byte[Character.MAX_VALUE + 1]; // 0 for one that was not seen
  // By node + symbol: the next node; or the complement of an index into "known"; or 0 for neither.
  private final int[] next = new int[MAX_NODES * SYMBOLS];
  private final Known[] known = new Known[MAX_NODES];
  private int symbols = 1;
  private int nodes = 1;
  private int pieces;

  /** Remembers all the text from the end of one move to the end of the next. */
  void learn(String piece, Move move) {
    if (piece.length() > MAX_LENGTH || nodes + piece.length() > MAX_NODES || pieces == MAX_NODES) {
      return;
    }
    int node = 0;
    for (int at = 0; at < piece.length() && node >= 0; at++) {
      char c = piece.charAt(at);
      if (symbolOf[c] == 0) {
        if (symbols == SYMBOLS) {
          return;
        }
        symbolOf[c] = (byte) symbols++;
      }
      int slot = node + symbolOf[c];
      if (next[slot] == 0 && at < piece.length() - 1) {
        next[slot] = SYMBOLS * nodes++;
      } else if (next[slot] == 0) {
        known[pieces] =
            new Known(
                move.disk(),
                move.from(),
                move.to(),
                VisibleText.lineEnds(piece, 0, piece.length()),
                c == '\n' || c == '\r' ? 1 : 0);
        next[slot] = ~pieces++;
      }
      node = next[slot];
    }
  }

  /** Takes the known pieces that are next in the buffer, as far as an illegal move. */
  void follow(AnswerSource source, PlayedAttempt attempt) {
    char[] text = source.buffer;
    int limit = source.limit;
    Replay replay = attempt.replay();
    boolean isPlaying = !attempt.hasFailed();
    int end = source.position;
    long line = source.line;
    long lastLine = 0;
    int count = 0;
    int node = 0;
    for (int at = end; at < limit; at++) {
      node = next[node + symbolOf[text[at]]];
      if (node > 0) {
        continue;
      }
      if (node == 0) {
        break;
      }
      Known move = known[~node];
      long moveLine = line + move.lineEnds - move.lineEndsAfter;
      if (isPlaying && !replay.tryMove(move.disk, move.from, move.to, moveLine)) {
        break;
      }
      line += move.lineEnds;
      lastLine = moveLine;
      count++;
      end = at + 1;
      node = 0;
    }
    source.position = end;
    source.line = line;
    if (count > 0) {
      attempt.took(count, lastLine);
    }
  }
}
