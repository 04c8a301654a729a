package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Programmers 12946, for 1 to 15 disks. */
public final class Programmers12946 implements Judge {
  @Override
  public String name() {
    return "programmers-12946";
  }

  @Override
  public String description() {
    return "a tower's moves, as a JSON list";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    Puzzle puzzle = Towers.readTower(request, Position.MAX_DISKS);
    Towers.printMoves(request, "json", puzzle, request.solve(puzzle, Purpose.MOVES));
  }

  @Override
  public Optional<String> fault(JudgeRequest request, InputStream output) throws IOException {
    Puzzle puzzle = Towers.readTower(request, Position.MAX_DISKS);
    return new MoveListOutput(output).faultInJson(request.solve(puzzle, Purpose.MOVES));
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    return Towers.inputs(1, 2, 3, 4, 5, 8, 11, 14, 15);
  }

  @Override
  public boolean takesFunction() {
    return true;
  }
}
