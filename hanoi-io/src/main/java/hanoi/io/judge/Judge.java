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

/** An online judge's problem: it reads all of its input, then prints from a solution. */
@FunctionalInterface
public interface Judge {
  /** The judges by ID. */
  List<Entry> ALL =
      List.of(
          new Entry("programmers-12946", Judge::jsonMoves),
          new Entry("boj-1914", (in, out) -> out.countAndFewMoves(tower(in, Position.MAX_TOWER_DISKS))),
          new Entry("boj-11729", Judge::countAndMoves),
          new Entry("cses-2165", Judge::countAndMoves),
          new Entry("boj-2270", Judge::nearestTower),
          new Entry("poj-1920", Judge::nearestTower),
          new Entry("boj-23250", Judge::kthMove),
          new Entry("boj-9942", Judge::fourPegCounts),
          new Entry("luogu-p1242", Judge::betweenPositions));

  /** A judge under one of its IDs. */
  record Entry(String id, Judge judge) {}

  void answer(NumberScanner in, Printer out) throws IOException;

  static Judge named(String id) {
    for (Entry entry : ALL) {
      if (entry.id.equals(id)) {
        return entry.judge;
      }
    }
    String known = ALL.stream().map(Entry::id).collect(joining(", "));
    throw new BadInputException("unknown judge " + Shown.quoted(id) + "; choose from: " + known);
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
            out.text("move " + disk + " from " + LETTERS.of(from) + " to " + LETTERS.of(to) + "\n"));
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
