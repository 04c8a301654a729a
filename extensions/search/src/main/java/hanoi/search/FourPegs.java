package hanoi.search;

import hanoi.api.Rules;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moves on four pegs under some rules, for positions packed at two bits a disk. Between two pegs at
 * most one move is legal, the smaller top disk's, so a move is named by its <em>pair</em> of pegs.
 * Only the pairs that the rules join, in either direction, are numbered.
 */
final class FourPegs {
  /** Two pegs, and then the two others. */
  private static final int[][] ALL_PAIRS = {
    {0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}
  };

  /** The lower bit of each disk. Times a peg, it is a tower on that peg. */
  private static final int EACH_DISK = 0x55555555;

  final Rules rules;
  private final int[][] pegs; // by pair
  private final int allowed; // bit 4 * from + to

  FourPegs(Rules rules) {
    this.rules = rules;
    allowed =
        IntStream.range(0, 16)
            .filter(move -> rules.allows(move / 4 + 1, move % 4 + 1))
            .map(move -> 1 << move)
            .sum();
    pegs =
        Stream.of(ALL_PAIRS)
            .filter(pair -> allows(pair[0], pair[1]) || allows(pair[1], pair[0]))
            .toArray(int[][]::new);
  }

  private boolean allows(int from, int to) {
    return ((allowed >> (4 * from + to)) & 1) != 0;
  }

  /** The rules with each move taken backwards, as a search from the goal follows them. */
  FourPegs reversed() {
    Rules.Builder backwards = Rules.builder(4);
    IntStream.range(0, 16)
        .filter(move -> allows(move / 4, move % 4))
        .forEach(move -> backwards.allow(move % 4 + 1, move / 4 + 1));
    return new FourPegs(backwards.build());
  }

  /** The ways to rename the pegs that keep the rules, each as the new name of each peg. */
  List<int[]> symmetries() {
    return IntStream.range(0, 256)
        .mapToObj(code -> new int[] {code & 3, (code >> 2) & 3, (code >> 4) & 3, code >> 6})
        .filter(names -> IntStream.of(names).distinct().count() == 4)
        .filter(
            names ->
                IntStream.range(0, 16)
                    .allMatch(
                        move ->
                            allows(move / 4, move % 4) == allows(names[move / 4], names[move % 4])))
        .toList();
  }

  int pairs() {
    return pegs.length;
  }

  /** Pegs 0 and 1 of a pair are its own, and 2 and 3 are the others. */
  int peg(int pair, int index) {
    return pegs[pair][index];
  }

  /**
   * The position of at most 15 disks after the pair's move; the same one if there is no such move.
   */
  int move(int position, int disks, int pair) {
    int a = pegs[pair][0];
    int b = pegs[pair][1];
    int onA = disksOn(a, position);
    int top = Integer.lowestOneBit((onA | disksOn(b, position)) & ((1 << (2 * disks)) - 1));
    boolean isAllowed = (top & onA) != 0 ? allows(a, b) : allows(b, a);
    return isAllowed ? position ^ (top * (a ^ b)) : position;
  }

  private static int disksOn(int peg, int position) {
    int differences = position ^ (EACH_DISK * peg);
    return ~(differences | (differences >>> 1)) & EACH_DISK;
  }
}
