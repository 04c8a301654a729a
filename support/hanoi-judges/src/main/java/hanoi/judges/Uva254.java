package hanoi.judges;

import static java.util.stream.Collectors.joining;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** UVa 254, for up to 100 disks and fewer than 2^n moves. */
public final class Uva254 implements Judge {
  private record Case(int disks, BigInteger moves) {}

  @Override
  public String name() {
    return "uva-254";
  }

  @Override
  public String description() {
    return "how many disks each peg holds after m moves";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    for (Case each : cases(request)) {
      // The smallest disk goes 1, 2, 3, which takes an odd tower to peg 2 and an even one to peg 3.
      Puzzle puzzle = Puzzle.tower(each.disks, 1, 3 - each.disks % 2, 3);
      Position position = request.solve(puzzle, Purpose.MOVES).positionAfter(each.moves);
      request.println(
          Positions.spaced(IntStream.rangeClosed(1, 3).map(peg -> position.disksOn(peg).length)));
    }
  }

  private static List<Case> cases(JudgeRequest request) throws IOException {
    NumberReader in = request.numbers();
    List<Case> cases = new ArrayList<>();
    do {
      Case next =
          new Case(
              Towers.readDisks(request, Position.MAX_DISKS),
              in.nextBigInteger("the number of moves"));
      if (next.moves.bitLength() > next.disks) {
        throw in.error(next.disks + " disks take fewer than 2^" + next.disks + " moves");
      }
      if (next.disks == 0) {
        in.expectEnd();
      } else {
        cases.add(next);
      }
    } while (in.hasNext());
    return cases;
  }

  @Override
  public List<String> inputs(RandomGenerator random) {
    return IntStream.of(1, 2, 3, 4, 7, 31, 32, 33, 54, 55, 63, 64, 65, 99, 100)
        .mapToObj(
            disks ->
                Stream.concat(
                        Stream.of(BigInteger.ZERO),
                        MoveNumbers.worthTesting(disks, random).stream())
                    .map(moves -> disks + " " + moves + "\n")
                    .collect(joining("", "", "0 0\n")))
        .toList();
  }
}
