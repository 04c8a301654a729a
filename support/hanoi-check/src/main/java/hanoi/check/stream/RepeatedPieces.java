package hanoi.check.stream;

import com.google.common.collect.EvictingQueue;
import com.google.common.primitives.Chars;
import hanoi.api.Move;
import hanoi.check.replay.PlayedAttempt;
import hanoi.check.text.VisibleText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which move each piece of text was, so that a long answer needs no parser: a billion
 * moves are a few hundred different lines. Between two moves of larger disks, the small ones make
 * the same few runs again and again, so those are recognised whole.
 */
final class RepeatedPieces {
  static final int MAX_LENGTH = 256;
  private static final int SLOTS = 1 << 16;
  private static final int RUN_AND_ONE = 1 << 8;
  private static final int MAX_RUNS = 8;
  private static final int MAX_STEPS = 1 << 12;

  /** A piece's move, how many line ends the piece holds, and how many of those precede the move. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Piece(char[] text, int disk, int from, int to, int lineEnds, int lineEndsBefore) {}

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Run(char[] text, Piece[] pieces) {}

  private final AnswerSource source;
  private final PlayedAttempt attempt;
  // By the text's hash. Of two pieces that share a slot, the earlier is forgotten.
  private final @Nullable Piece[] known = new Piece[SLOTS];
  private final Queue<Run> runs = EvictingQueue.create(MAX_RUNS);
  private final List<Piece> sinceRun = new ArrayList<>();
  private char lastOfPiece;

  RepeatedPieces(AnswerSource source, PlayedAttempt attempt) {
    this.source = source;
    this.attempt = attempt;
  }

  /** Remembers all the text from the end of one move to the end of the next. */
  void learn(String piece, Move move) {
    if (piece.length() <= MAX_LENGTH) {
      lastOfPiece = piece.charAt(piece.length() - 1);
      int lineEnds = VisibleText.lineEnds(piece, 0, piece.length());
      int before = lastOfPiece == '\n' || lastOfPiece == '\r' ? lineEnds - 1 : lineEnds;
      known[piece.hashCode() & (SLOTS - 1)] =
          new Piece(piece.toCharArray(), move.disk(), move.from(), move.to(), lineEnds, before);
    }
  }

  /** Takes known pieces that come next, as far as an illegal move. It ends though they never do. */
  void follow() throws IOException {
    for (int step = 0; step < MAX_STEPS; step++) {
      Piece piece = nextPiece();
      if (piece == null || !take(piece)) {
        return;
      }
      sinceRun.add(piece);
      if (attempt.written() % RUN_AND_ONE == 0 || sinceRun.size() == RUN_AND_ONE) {
        learnRun();
        for (Run run : runs) {
          if (source.startsWith(run.text)) {
            take(run.pieces);
            break;
          }
        }
      }
    }
  }

  private void learnRun() {
    if (sinceRun.size() == RUN_AND_ONE) {
      List<Piece> pieces = sinceRun.subList(0, RUN_AND_ONE - 1);
      char[] text = Chars.concat(pieces.stream().map(Piece::text).toArray(char[][]::new));
      runs.add(new Run(text, pieces.toArray(Piece[]::new)));
    }
    sinceRun.clear();
  }

  private @Nullable Piece nextPiece() throws IOException {
    int hash = 0; // as String has it
    for (int length = 0; length < MAX_LENGTH && source.has(length); length++) {
      char c = source.charAt(length);
      hash = 31 * hash + c;
      Piece piece = c == lastOfPiece ? known[hash & (SLOTS - 1)] : null;
      if (piece != null && source.startsWith(piece.text)) {
        return piece;
      }
    }
    return null;
  }

  private void take(Piece[] pieces) {
    for (Piece piece : pieces) {
      if (!take(piece)) {
        return;
      }
    }
  }

  private boolean take(Piece piece) {
    if (!attempt.tryMove(piece.disk, piece.from, piece.to, source.line() + piece.lineEndsBefore)) {
      return false;
    }
    source.skip(piece.text.length, piece.lineEnds);
    return true;
  }
}
