package hanoi.command;

import java.util.ArrayList;
import java.util.List;

/** A command that works on one puzzle, from its first operand, its options or stdin. */
public abstract class PuzzleCommand extends Command {
  /** Adds {@link PuzzleInput#OPTIONS} to the command's own options. */
  protected PuzzleCommand(String name, String operands, String summary, Option... options) {
    super(name, operands, summary, withPuzzleOptions(options));
  }

  private static Option[] withPuzzleOptions(Option... own) {
    List<Option> all = new ArrayList<>(List.of(own));
    all.addAll(PuzzleInput.OPTIONS);
    return all.toArray(new Option[0]);
  }
}
