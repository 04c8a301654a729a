package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** HackerRank's "Gena Playing Hanoi", for 1 to 10 disks. */
public final class HackerrankGena implements Judge {
  @Override
  public String name() {
    return "hackerrank-gena";
  }

  @Override
  public String description() {
    return "how many moves gather the disks on peg 1 of four";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    Puzzle puzzle = Puzzle.gather(Positions.readPegOfEach(request, 4), 1);
    request.println(request.solve(puzzle, Purpose.COUNT).count());
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    List<Position> starts = new ArrayList<>();
    for (int disks : new int[] {1, 2, 3, 5, 8, 10}) {
      starts.add(Position.tower(disks, 1, 4));
      starts.add(Position.tower(disks, 2 + disks % 3, 4));
      starts.add(Positions.of(disks, 4, disk -> disk == disks ? 1 : 1 + random.nextInt(4)));
      starts.add(Positions.random(random, disks, 4));
      starts.add(Positions.random(random, disks, 4));
    }
    return starts.stream().distinct().map(start -> Positions.pegOfEach(start, " ")).toList();
  }
}
