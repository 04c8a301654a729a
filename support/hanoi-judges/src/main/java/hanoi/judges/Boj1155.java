package hanoi.judges;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * BOJ 1155, for 1 to 30 disks. The six moves between pegs have an order of priority. Each turn
 * plays the first legal move that does not move the same disk again, until the tower is on another
 * peg.
 */
public final class Boj1155 implements Judge {
  private static final int MAX_DISKS = 10_000;
  private static final List<String> MOVES = List.of("AB", "AC", "BA", "BC", "CA", "CB");

  /** Where the game takes a tower from one peg, counted from 0, and in how many moves. */
  private record Trip(int to, BigInteger moves) {}

  @Override
  public String name() {
    return "boj-1155";
  }

  @Override
  public String description() {
    return "the length of a game that plays moves by their priority";
  }

  @Override
  public void answer(JudgeRequest request) throws IOException {
    NumberReader input = request.numbers();
    int disks = input.nextInt("the number of disks", 1, MAX_DISKS);
    List<String> priority = new ArrayList<>();
    while (priority.size() < MOVES.size()) {
      String move = input.nextWord("a move such as AB").toUpperCase(Locale.ROOT);
      if (!MOVES.contains(move) || priority.contains(move)) {
        throw input.error(
            "'"
                + move
                + "' is repeated, or is no move; give "
                + String.join(" ", MOVES)
                + " in some order");
      }
      priority.add(move);
    }
    input.expectEnd();

    List<Trip> trips = IntStream.range(0, 3).mapToObj(peg -> tripOfOneDisk(peg, priority)).toList();
    for (int size = 2; size <= disks; size++) {
      List<Trip> smaller = trips;
      trips = IntStream.range(0, 3).mapToObj(peg -> trip(peg, smaller)).toList();
    }
    request.println(trips.get(0).moves);
  }

  private static Trip tripOfOneDisk(int from, List<String> priority) {
    String first =
        priority.stream().filter(move -> move.charAt(0) - 'A' == from).findFirst().orElseThrow();
    return new Trip(first.charAt(1) - 'A', BigInteger.ONE);
  }

  /**
   * Works out a tower's trip from the trips of the tower with one disk less. The smaller disks
   * leave, and the largest disk moves to the free peg. If the smaller disks then return to the
   * start instead of following it, the largest disk moves once more, and they repeat their first
   * trip to join it.
   */
  private static Trip trip(int from, List<Trip> smaller) {
    Trip away = smaller.get(from);
    Trip next = smaller.get(away.to);
    BigInteger moves = away.moves.add(BigInteger.ONE).add(next.moves);
    return next.to != from
        ? new Trip(next.to, moves)
        : new Trip(away.to, moves.add(BigInteger.ONE).add(away.moves));
  }

  /** Only the preferred move from each peg matters, so eight orders cover every possible game. */
  @Override
  public List<String> inputs(RandomGenerator random) {
    List<String> inputs = new ArrayList<>();
    for (int disks : new int[] {1, 2, random.nextInt(3, 20), 21, 30}) {
      for (int choice = 0; choice < 8; choice++) {
        List<String> order = new ArrayList<>(MOVES);
        for (int peg = 0; peg < 3; peg++) {
          Collections.swap(order, 2 * peg, 2 * peg + ((choice >> peg) & 1));
        }
        Collections.rotate(order, 2 * random.nextInt(3));
        inputs.add(disks + "\n" + String.join(" ", order) + "\n");
      }
    }
    return inputs;
  }
}
