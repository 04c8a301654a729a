package hanoi.check.forms;

import com.google.common.collect.Multiset;
import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.check.notation.Entry;
import hanoi.check.notation.LineText;
import hanoi.check.notation.Notation;
import hanoi.check.notation.Passage;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.replay.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replays the passages of one text, each from the puzzle's start.
 *
 * @param usual how the text's longest passage names the pegs, if that is known. A short passage may
 *     not show by itself whether its pegs count from 0.
 */
public record Replayer(Puzzle puzzle, ReadingOptions options, @Nullable PegNaming usual) {
  /** The first moves of the longest passage are enough to show how it names the pegs. */
  private static final int SAMPLE = 200;

  /** A replayer that knows the names in a text's longest passage, unless this one knows some. */
  Replayer usingNamesOf(List<Entry> longest) {
    return usual != null || longest.isEmpty()
        ? this
        : new Replayer(
            puzzle, options, naming(longest.subList(0, Math.min(SAMPLE, longest.size()))));
  }

  PegNaming naming(List<Entry> entries) {
    Multiset<String> names = PegNaming.namesIn(entries);
    if (names.isEmpty()) {
      return PegNaming.of(options, puzzle);
    }
    PegNaming shared = usual == null ? null : usual.sharedWith(names);
    return shared != null ? shared : PegNaming.of(names, options, puzzle);
  }

  /** Replays some moves that are only being tried. */
  public Candidate replay(List<Entry> entries) {
    return replay(Passage.of(entries), Candidate.Origin.KNOWN_WORDING, LineText::knownMoves);
  }

  public Candidate replay(Passage passage, Candidate.Origin origin, Notation notation) {
    List<Entry> written = passage.written();
    PegNaming naming = naming(written);
    Board board = new Board(puzzle);
    List<Move> moves = new ArrayList<>(written.size());
    int playable = naming.isEvident ? passage.entries().size() : 0;
    int legal = 0;
    for (Entry entry : written) {
      Move move = naming.resolve(entry.move());
      if (legal == moves.size() && legal < playable) {
        Move whole = board.withPegs(move);
        if (board.tryMove(whole)) {
          move = new Move(board.top(whole.to()), whole.from(), whole.to());
          legal++;
        }
      }
      moves.add(move);
    }
    boolean solves = legal == passage.entries().size() && board.isSolved();
    return new Candidate(passage, origin, notation, naming, moves, legal, solves, List.of());
  }
}
