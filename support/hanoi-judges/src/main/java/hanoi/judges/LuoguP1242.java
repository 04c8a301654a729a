package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Luogu P1242, for 1 to 45 disks and at most 32,767 moves. Any shortest way is right. */
public final class LuoguP1242 implements Judge {
  /** If only this many disks must move, the solution stays within the judge's 32,767 moves. */
  private static final int MAX_MOVING_DISKS = 15;

  @Override
  public String name() {
    return "luogu-p1242";
  }

  @Override
  public String description() {
    return "a shortest way between two positions, and its length";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    Solution solution = request.solve(puzzle(request), Purpose.MOVES);
    solution.play(
        (disk, from, to) ->
            request.println("move " + disk + " from " + letter(from) + " to " + letter(to)));
    request.println(solution.count());
  }

  @Override
  public Optional<String> fault(JudgeRequest request, InputStream output) throws IOException {
    Puzzle puzzle = puzzle(request);
    return new LuoguOutput(puzzle, request.solve(puzzle, Purpose.COUNT).count(), output).fault();
  }

  static String letter(int peg) {
    return Character.toString('A' + peg - 1);
  }

  private static Puzzle puzzle(JudgeRequest request) throws IOException {
    int disks = Towers.readDisks(request, Position.MAX_DISKS);
    Puzzle puzzle =
        Puzzle.between(position(disks, request.numbers()), position(disks, request.numbers()));
    request.numbers().expectEnd();
    return puzzle;
  }

  private static Position position(int disks, NumberReader in) throws IOException {
    Position.Builder position = Position.builder(disks, 3);
    for (int peg = 1; peg <= 3; peg++) {
      in.nextStack(
          in.nextInt("the number of disks on peg " + letter(peg), 0, disks), peg, position);
    }
    try {
      return position.build();
    } catch (IllegalArgumentException e) {
      throw in.error(e.getMessage() + "; the start and the goal each list every disk");
    }
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    List<String> inputs = new ArrayList<>();
    inputs.add(input(Position.parse("1//"), Position.parse("//1")));
    inputs.add(input(Position.parse("2/1/"), Position.parse("2/1/")));
    inputs.add(input(Position.parse("2//1"), Position.parse("1//2"))); // two ways tie
    for (int disks : new int[] {3, 4, 5, 8, 12, 15, 16, 33, 45}) {
      int moving = Math.min(disks, MAX_MOVING_DISKS);
      // The trap of this problem: here the shortest way moves the largest moving disk twice.
      inputs.add(
          input(
              Positions.of(disks, 3, disk -> disk < moving ? 3 : 1),
              Positions.of(disks, 3, disk -> disk == moving ? 3 : 1)));
      for (int i = 0; i < 2; i++) {
        Position start = Positions.random(random, disks, 3);
        inputs.add(
            input(
                start,
                Positions.of(
                    disks, 3, disk -> disk > moving ? start.pegOf(disk) : 1 + random.nextInt(3))));
      }
    }
    return inputs;
  }

  private static String input(Position start, Position goal) {
    StringBuilder text = new StringBuilder().append(start.disks()).append('\n');
    for (Position position : List.of(start, goal)) {
      for (int peg = 1; peg <= 3; peg++) {
        int[] stack = position.disksOn(peg);
        text.append(
                Positions.spaced(IntStream.concat(IntStream.of(stack.length), IntStream.of(stack))))
            .append('\n');
      }
    }
    return text.toString();
  }
}
