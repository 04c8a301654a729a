package hanoi.check.notation;

import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one numbered step says. A table's row may hold several.
 *
 * @param words the text after the step's number; in a table, the cells that give the move
 * @param disk what stands in a table's column of disks, or empty
 * @param mayBeBare whether values side by side, such as "3 2", are a move here and not a peg's
 *     disks
 */
public record StepText(int number, Line line, Tokens words, String disk, boolean mayBeBare) {
  /** The step that a line with a label holds. */
  public static StepText of(Line line, StepLabel label) {
    return new StepText(
        label.number(), line, line.tokens().from(label.end()), "", !label.mayNamePeg());
  }

  /** Its moves, if they fill it in a known notation. */
  public List<WrittenMove> knownMoves(int pegs) {
    List<WrittenMove> moves = MoveParser.moves(words, pegs);
    return moves.isEmpty() || (!mayBeBare && moves.get(0).isBare())
        ? List.of()
        : moves.stream().map(this::withOwnDisk).toList();
  }

  /** The move that it gives in free words, given which tokens are pegs; or null. */
  public @Nullable WrittenMove moveInProse(Predicate<Token> isPeg, int disks) {
    WrittenMove move = ProseParser.move(words, isPeg, disk);
    Predicate<String> isUnclear = name -> DiskName.resolve(name, disks) < 1;
    boolean lacksPeg =
        move == null
            || (move.from().isEmpty() && isUnclear.test(move.disk()))
            || (move.to().startsWith(WrittenMove.ONTO)
                && isUnclear.test(move.to().substring(WrittenMove.ONTO.length())));
    return lacksPeg ? null : move;
  }

  private WrittenMove withOwnDisk(WrittenMove move) {
    return move.withDisk(disk.isEmpty() ? move.disk() : disk);
  }
}
