package hanoi.judges;

import hanoi.api.Count;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** BOJ 1914, for 1 to 100 disks. */
public final class Boj1914 implements Judge {
  private static final int MAX_LISTED_DISKS = 20;

  @Override
  public String name() {
    return "boj-1914";
  }

  @Override
  public String description() {
    return "how many moves a tower takes, and the moves up to 20 disks";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    Puzzle puzzle = Towers.readTower(request, Position.MAX_TOWER_DISKS);
    boolean isListed = puzzle.disks() <= MAX_LISTED_DISKS;
    Solution solution = request.solve(puzzle, isListed ? Purpose.MOVES : Purpose.COUNT);
    request.println(solution.count());
    if (isListed) {
      Towers.printMoves(request, "pairs", puzzle, solution);
    }
  }

  @Override
  public Optional<String> fault(JudgeRequest request, InputStream output) throws IOException {
    Puzzle puzzle = Towers.readTower(request, Position.MAX_TOWER_DISKS);
    if (puzzle.disks() <= MAX_LISTED_DISKS) {
      return new MoveListOutput(output).faultInCountAndPairs(request.solve(puzzle, Purpose.MOVES));
    }
    Count count = request.solve(puzzle, Purpose.COUNT).count();
    return new CountAlone(count).fault(request, output);
  }

  /** The problem as it is for a tall tower, whose output the default {@code fault} can check. */
  private record CountAlone(Count count) implements Judge {
    @Override
    public String name() {
      return "count";
    }

    @Override
    public String description() {
      return "a count that is already known";
    }

    @Override
    public void answer(JudgeRequest request) {
      request.println(count);
    }
  }

  /**
   * Sizes around the last that lists moves, and around the limits of an int, a double and a long.
   */
  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.inputs(
        1,
        2,
        3,
        4,
        7,
        19,
        20,
        21,
        31,
        32,
        33,
        53,
        54,
        63,
        64,
        65,
        66 + random.nextInt(33),
        99,
        100);
  }
}
