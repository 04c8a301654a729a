package hanoi.check.forms;

import hanoi.api.Puzzle;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.Notation;
import hanoi.check.notation.StepText;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * Reads an instruction in free words that has no step number, such as "Move the small disk to B".
 * It needs a verb such as "move" or "put", since other lines may only say where a disk is. Any
 * sentence about the puzzle could pass for that, so few such readings are {@linkplain #areBelieved
 * believed}.
 *
 * @param isPeg which tokens are pegs
 */
record Sentences(Predicate<Token> isPeg, int disks) implements Notation {
  /** One sentence that happens to solve a puzzle may be a mere remark. */
  private static final int MIN_MOVES = 3;

  /** Whether the lines are a solution, and no other line among or next to them speaks of a move. */
  static boolean areBelieved(Candidate found, AnswerText text) {
    BitSet read = Candidate.linesOf(List.of(found));
    int end = Math.min(text.lines.size(), read.length() + 1);
    return found.solves()
        && found.legalMoves() >= MIN_MOVES
        && text.lines.subList(Math.max(0, read.nextSetBit(0) - 1), end).stream()
            .filter(line -> !read.get(line.index()) && !line.text().endsInColon())
            .noneMatch(line -> line.tokens().has(Kind.MOVE, Kind.TO, Kind.ARROW));
  }

  /** One for each way to name the pegs. */
  static List<Sentences> all(Puzzle puzzle) {
    return NumberedSteps.waysToNamePegs(puzzle.pegs()).stream()
        .map(isPeg -> new Sentences(isPeg, puzzle.disks()))
        .toList();
  }

  @Override
  public List<WrittenMove> moves(LineText line) {
    StepText step = new StepText(0, new Line(-1, 0, line), line.tokens, "", false);
    boolean isInstruction = line.tokens.has(Kind.MOVE) && !line.endsInColon();
    WrittenMove move = isInstruction ? step.moveInProse(isPeg, disks) : null;
    return move == null || !move.isSurelyDisk() ? List.of() : List.of(move);
  }
}
