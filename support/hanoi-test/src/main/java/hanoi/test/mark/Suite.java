package hanoi.test.mark;

import hanoi.api.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The inputs on which programs are tested, and the way to mark their outputs. */
public interface Suite {
  /**
   * One input.
   *
   * @param number what the table calls it: its place among a judge's inputs, or its number of disks
   * @param name what a sentence calls it, as in "input 3 of 19"
   */
  record Case(int number, String name, String input) {}

  /** Marks the outputs of one program. */
  interface Marker {
    /** Returns the failure, or nothing if the output is right. */
    Optional<Result> mark(Case testCase, String output) throws IOException;

    /** Marks an output that was cut short. It fails only if no continuation could be right. */
    Optional<Result> markInterrupted(Case testCase, String output) throws IOException;
  }

  /** Lets a marker run the program on an input of the marker's choice. */
  interface Rerun {
    /** Returns what the program prints, however it ends. */
    String outputFor(Case another) throws IOException;
  }

  /** The inputs, small ones first. */
  List<Case> cases();

  /** Whether this is an online judge's problem, and not an exercise. */
  boolean isJudge();

  /** Whether a source holds only the function {@code solution(n)}. */
  default boolean takesFunction() {
    return false;
  }

  /** The number of bytes beyond which an output is surely wrong. */
  long maxOutput(Case testCase) throws IOException;

  /** The puzzle that an input asks about. Empty if it asks about none, or about several. */
  Optional<Puzzle> puzzleOf(Case testCase) throws IOException;

  /** Makes the marker of one program. {@code remarks} is told of flaws in an output that passes. */
  Marker markerFor(Rerun program, Consumer<String> remarks);
}
