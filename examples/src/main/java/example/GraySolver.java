package example;

import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;

/** Says which puzzles the Gray-code rule solves. {@link GraySolution} holds the rule itself. */
public final class GraySolver implements Solver {
  /** The number of a move must fit in a long. */
  private static final int MAX_DISKS = 63;

  @Override
  public String name() {
    return "gray";
  }

  @Override
  public String description() {
    return "computes move k of a tower from the bits of k";
  }

  @Override
  public Optional<String> refusal(Puzzle puzzle) {
    boolean fits = puzzle.pegs() == 3 && puzzle.isTowerToTower() && puzzle.disks() <= MAX_DISKS;
    return fits ? Optional.empty() : Optional.of("it moves towers of up to 63 disks on 3 pegs");
  }

  @Override
  public Solution solve(Puzzle puzzle) {
    checkAccepts(puzzle);
    return new GraySolution(puzzle);
  }
}
