package hanoi.judges;

import static java.util.stream.Collectors.joining;

import hanoi.api.Count;
import hanoi.api.JudgeRequest;
import hanoi.api.MoveSink;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Reads, writes and makes the inputs of problems that give a number of disks. */
final class Towers {
  private Towers() {}

  static int readDisks(JudgeRequest request, int max) throws IOException {
    return request.numbers().nextInt("the number of disks", 0, max);
  }

  /** Reads the input's last number, and returns the puzzle of a tower with that many disks. */
  static Puzzle readTower(JudgeRequest request, int maxDisks) throws IOException {
    Puzzle puzzle = Puzzle.tower(readDisks(request, maxDisks));
    request.numbers().expectEnd();
    return puzzle;
  }

  /** Reads one or more numbers of disks, up to the end of the input. */
  static List<Integer> readSizes(JudgeRequest request) throws IOException {
    List<Integer> cases = new ArrayList<>();
    do {
      cases.add(readDisks(request, Position.MAX_TOWER_DISKS));
    } while (request.numbers().hasNext());
    return cases;
  }

  static Count countOnFourPegs(JudgeRequest request, int disks) {
    return request.solve(Puzzle.tower(disks, 1, 4, 4), Purpose.COUNT).count();
  }

  static void printMoves(JudgeRequest request, String format, Puzzle puzzle, Solution solution) {
    MoveSink sink = request.open(format, puzzle);
    solution.play(sink);
    sink.finish();
  }

  /** One input for each number. */
  static List<String> inputs(int... disks) {
    return IntStream.of(disks).mapToObj(n -> n + "\n").toList();
  }

  /**
   * Makes inputs with a number of disks on each line: a few short inputs, one for each threshold,
   * one of 20 random numbers, and one with every number from {@code least} to {@code most}.
   */
  static List<String> multiCaseInputs(
      RandomGenerator random, int least, int most, int... thresholds) {
    List<String> inputs = new ArrayList<>(inputs(1, 2, 3));
    inputs.add("1\n3\n12\n");
    inputs.add("5\n2\n5\n");
    inputs.addAll(inputs(thresholds));
    inputs.add(least + "\n" + most + "\n");
    inputs.add(lines(IntStream.generate(() -> least + random.nextInt(most - least + 1)).limit(20)));
    inputs.add(lines(IntStream.rangeClosed(least, most)));
    return inputs;
  }

  static String lines(IntStream numbers) {
    return numbers.mapToObj(n -> n + "\n").collect(joining());
  }
}
