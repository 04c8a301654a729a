package hanoi.judges;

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

/** BOJ 11729, for 1 to 20 disks. */
public class Boj11729 implements Judge {
  @Override
  public String name() {
    return "boj-11729";
  }

  @Override
  public String description() {
    return "how many moves a tower takes, and the moves";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    Puzzle puzzle = Towers.readTower(request, Position.MAX_DISKS);
    Solution solution = request.solve(puzzle, Purpose.MOVES);
    request.println(solution.count());
    Towers.printMoves(request, "pairs", puzzle, solution);
  }

  @Override
  public Optional<String> fault(JudgeRequest request, InputStream output) throws IOException {
    Solution solution = request.solve(Towers.readTower(request, Position.MAX_DISKS), Purpose.MOVES);
    return new MoveListOutput(output).faultInCountAndPairs(solution);
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.inputs(1, 2, 3, 4, 5, 10, 15, 19, 20);
  }
}
