package hanoi.test.compare;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import java.io.Serializable;
import java.math.BigInteger;
import java.time.Duration;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What the command sends to the process that tries one solver.
 *
 * @param jar the path of the solver's plug-in; null if the solver is built in
 * @param modulus the value of {@code --mod}, if it was given
 */
record Task(
    String solver,
    @Nullable String jar,
    PuzzleData puzzle,
    @Nullable BigInteger modulus,
    Duration timeLimit,
    boolean isVerbose)
    implements Serializable {

  /**
   * A puzzle in a form that can be sent. A goal such as "any peg" becomes the definite position
   * that a solver must reach.
   *
   * @param start a tower's peg, or any other position in slashes; the goal is written likewise
   * @param allowedMoves has bit {@code from * pegs + to} set if the rules allow that move, with
   *     pegs counted from 0
   */
  record PuzzleData(int disks, int pegs, String start, String goal, BitSet allowedMoves)
      implements Serializable {
    static PuzzleData of(Puzzle puzzle) {
      int pegs = puzzle.pegs();
      BitSet allowed = new BitSet();
      for (int move = 0; move < pegs * pegs; move++) {
        allowed.set(move, puzzle.rules().allows(move / pegs + 1, move % pegs + 1));
      }
      return new PuzzleData(
          puzzle.disks(), pegs, write(puzzle.start()), write(puzzle.goal()), allowed);
    }

    Puzzle toPuzzle() {
      Rules.Builder rules = Rules.builder(pegs);
      allowedMoves.stream().forEach(move -> rules.allow(move / pegs + 1, move % pegs + 1));
      return Puzzle.between(read(start), read(goal)).under(rules.build());
    }

    private static String write(Position position) {
      return position.isTower() ? Integer.toString(position.pegOfLargest()) : position.toSlashes();
    }

    private Position read(String text) {
      return text.contains("/")
          ? Position.parse(text)
          : Position.tower(disks, Integer.parseInt(text), pegs);
    }
  }
}
