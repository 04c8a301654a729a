package hanoi.judges;

import static java.util.Comparator.comparingLong;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The problems whose rules the engine lacks, each against a search or a game on plain stacks. */
class OtherGamesTest {
  /** A stack is a string of sizes, bottom first. */
  private static List<String> after(List<String> pegs, int from, int to) {
    List<String> next = new ArrayList<>(pegs);
    String source = pegs.get(from);
    next.set(from, source.substring(0, source.length() - 1));
    next.set(to, pegs.get(to) + top(source));
    return next;
  }

  private static char top(String stack) {
    return stack.isEmpty() ? 'z' : stack.charAt(stack.length() - 1);
  }

  private static String tower(int disks) {
    return "987654321".substring(9 - disks);
  }

  /** Dijkstra's algorithm from the first peg to the last. A cost of 0 forbids a move. */
  private static String leastCost(
      String tower, IntBinaryOperator cost, BiPredicate<Character, String> fits) {
    record Reached(List<String> pegs, long cost) {}
    Queue<Reached> queue = new PriorityQueue<>(comparingLong(Reached::cost));
    Set<List<String>> done = new HashSet<>();
    Reached here = new Reached(List.of(tower, "", ""), 0);
    for (; !here.pegs.get(2).equals(tower); here = queue.remove()) {
      for (int move = done.add(here.pegs) ? 0 : 9; move < 9; move++) {
        int from = move / 3;
        int to = move % 3;
        if (from != to
            && cost.applyAsInt(from, to) > 0
            && !here.pegs.get(from).isEmpty()
            && fits.test(top(here.pegs.get(from)), here.pegs.get(to))) {
          queue.add(new Reached(after(here.pegs, from, to), here.cost + cost.applyAsInt(from, to)));
        }
      }
    }
    return here.cost + "\n";
  }

  @Test
  void equalDisks() throws IOException {
    for (int sizes = 1; sizes <= 5; sizes++) {
      assertThat(Judging.answer("luogu-p1096", "" + sizes))
          .isEqualTo(
              leastCost(
                  tower(sizes).replaceAll(".", "$0$0"),
                  (from, to) -> 1,
                  (disk, stack) -> disk <= top(stack)));
    }
  }

  @Test
  void aLargestDiskThatMayLieOnOthers() throws IOException {
    for (int disks = 1; disks <= 6; disks++) {
      char largest = tower(disks).charAt(0);
      assertThat(Judging.answer("hdu-2077", "1 " + disks))
          .isEqualTo(
              leastCost(
                  tower(disks),
                  (from, to) -> Math.abs(from - to) % 2,
                  (disk, stack) ->
                      disk == largest || stack.chars().allMatch(below -> below > disk)));
    }
  }

  @Test
  void costs() throws IOException {
    Random random = new Random(392);
    for (int i = 0; i < 100; i++) {
      int disks = 1 + i % 5;
      int[] cost =
          IntStream.range(0, 9).map(move -> move % 4 == 0 ? 0 : 1 << random.nextInt(12)).toArray();
      assertThat(Judging.answer("codeforces-392b", Towers.lines(IntStream.of(cost)) + disks))
          .isEqualTo(
              leastCost(
                  tower(disks),
                  (from, to) -> cost[3 * from + to],
                  (disk, stack) -> disk < top(stack)));
    }
  }

  @Test
  void priorities() throws IOException {
    Random random = new Random(1155);
    List<String> order = new ArrayList<>(List.of("AB", "AC", "BA", "BC", "CA", "CB"));
    for (int i = 0; i < 200; i++) {
      Collections.shuffle(order, random);
      String tower = tower(1 + i % 6);
      List<String> pegs = List.of(tower, "", "");
      int moves = 0;
      for (char last = '0'; !pegs.subList(1, 3).contains(tower); moves++) {
        for (String move : order) {
          char disk = top(pegs.get(move.charAt(0) - 'A'));
          if (disk != last && disk < top(pegs.get(move.charAt(1) - 'A'))) {
            pegs = after(pegs, move.charAt(0) - 'A', move.charAt(1) - 'A');
            last = disk;
            break;
          }
        }
      }
      assertThat(Judging.answer("boj-1155", tower.length() + " " + String.join(" ", order)))
          .isEqualTo(moves + "\n");
    }
  }

  @Test
  void aMoveThatIsRepeatedIsRefused() {
    assertThatThrownBy(() -> Judging.answer("boj-1155", "2 AB AB BA BC CA CB"))
        .hasMessageContaining("'AB' is repeated");
  }
}
