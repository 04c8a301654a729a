package hanoi.io.judge;

import static hanoi.io.puzzle.PegNames.LETTERS;
import static java.math.BigInteger.ONE;
import static java.util.stream.Collectors.joining;

import hanoi.api.Count;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.io.format.TextFormat;
import hanoi.io.puzzle.NumberScanner;
import hanoi.io.puzzle.PuzzleFile;
import hanoi.io.text.BadInputException;
import hanoi.io.text.Shown;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An online judge's problem: it reads all of its input, then prints from a solution. */
public enum Judge {
  PROGRAMMERS_12946,
  BOJ_1914,
  BOJ_11729,
  CSES_2165,
  BOJ_2270,
  POJ_1920,
  BOJ_23250,
  BOJ_9942,
  LUOGU_P1242;

  public static Judge named(String id) {
    for (Judge judge : values()) {
      if (judge.id().equals(id)) {
        return judge;
      }
    }
    String known = Stream.of(values()).map(Judge::id).collect(joining(", "));
    throw new BadInputException("unknown judge " + Shown.quoted(id) + "; choose from: " + known);
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public void answer(NumberScanner in, Printer out) throws IOException {
    switch (this) {
      case PROGRAMMERS_12946 -> jsonMoves(in, out);
      case BOJ_1914 -> out.countAndFewMoves(tower(in, Position.MAX_TOWER_DISKS));
      case BOJ_11729, CSES_2165 -> countAndMoves(in, out);
      case BOJ_2270, POJ_1920 -> nearestTower(in, out);
      case BOJ_23250 -> kthMove(in, out);
      case BOJ_9942 -> fourPegCounts(in, out);
      case LUOGU_P1242 -> betweenPositions(in, out);
    }
  }

  private static void jsonMoves(NumberScanner in, Printer out) throws IOException {
    Puzzle puzzle = tower(in, Position.MAX_DISKS);
    out.moves(puzzle, out.solve(puzzle, Purpose.MOVES), new TextFormat.Json());
  }

  private static void countAndMoves(NumberScanner in, Printer out) throws IOException {
    Puzzle puzzle = tower(in, Position.MAX_DISKS);
    Solution solution = out.solve(puzzle, Purpose.MOVES);
    out.count(solution.count());
    out.moves(puzzle, solution, new TextFormat.Pairs());
  }

  private static void nearestTower(NumberScanner in, Printer out) throws IOException {
    out.nearestTower(PuzzleFile.readLayout(in.nextDisks(Position.MAX_DISKS), in));
  }

  private static void kthMove(NumberScanner in, Printer out) throws IOException {
    Puzzle puzzle = Puzzle.tower(in.nextDisks(Position.MAX_DISKS));
    BigInteger k = in.nextBig("the move's number");
    in.expectEnd();
    Solution solution = out.solve(puzzle, Purpose.MOVES);
    BigInteger count = solution.count().toBigInteger();
    if (k.signum() == 0 || k.compareTo(count) > 0) {
      throw in.error(
          "there is no move " + Shown.number(k) + "; they run from 1 to " + Shown.number(count));
    }
    solution.play(k.subtract(ONE), ONE, (disk, from, to) -> out.text(from + " " + to + "\n"));
  }

  private static void fourPegCounts(NumberScanner in, Printer out) throws IOException {
    List<Integer> cases = new ArrayList<>();
    do {
      cases.add(in.nextDisks(Position.MAX_TOWER_DISKS));
    } while (in.hasNext());
    for (int i = 0; i < cases.size(); i++) {
      Count count = out.solve(Puzzle.tower(cases.get(i), 1, 4, 4), Purpose.COUNT).count();
      out.text("Case " + (i + 1) + ": ");
      out.count(count);
    }
  }

  private static void betweenPositions(NumberScanner in, Printer out) throws IOException {
    int disks = in.nextDisks(Position.MAX_DISKS);
    Puzzle puzzle = Puzzle.between(sizedStacks(disks, in), sizedStacks(disks, in));
    in.expectEnd();
    Solution solution = out.solve(puzzle, Purpose.MOVES);
    solution.play(
        (disk, from, to) ->
            out.text(
                "move " + disk + " from " + LETTERS.of(from) + " to " + LETTERS.of(to) + "\n"));
    out.count(solution.count());
  }

  private static Puzzle tower(NumberScanner in, int maxDisks) throws IOException {
    Puzzle puzzle = Puzzle.tower(in.nextDisks(maxDisks));
    in.expectEnd();
    return puzzle;
  }

  private static Position sizedStacks(int disks, NumberScanner in) throws IOException {
    Position.Builder position = Position.builder(disks, 3);
    for (int peg = 1; peg <= 3; peg++) {
      int size = in.nextInt("the number of disks on peg " + LETTERS.of(peg), 0, disks);
      in.nextStack(size, peg, disks, position);
    }
    try {
      return position.build();
    } catch (IllegalArgumentException e) {
      throw in.error(e.getMessage() + "; the start and the goal each list every disk");
    }
  }
}
