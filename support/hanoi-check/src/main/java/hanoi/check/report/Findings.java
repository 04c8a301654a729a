package hanoi.check.report;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.Ending;
import hanoi.check.Verdict;
import hanoi.check.answer.AnswerReader;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Reading;
import hanoi.check.replay.Replay;
import hanoi.check.replay.Waste;
import hanoi.check.scan.ReadingOptions;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.RulesText;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known about an answer; null stands for what is unknown or does not apply.
 *
 * @param shortest the least known number of moves for the puzzle
 * @param isPresumed whether that is only presumed to be the least
 * @param remaining the distance from {@code last} to the goal
 * @param last the position after the legal moves
 * @param options what the user said of the answer, which need not be how it names the pegs
 */
public record Findings(
    Puzzle puzzle,
    Verdict verdict,
    long legalMoves,
    @Nullable BigInteger shortest,
    boolean isPresumed,
    @Nullable BigInteger remaining,
    @Nullable Waste waste,
    Position last,
    Reading reading,
    ReadingOptions options) {

  /** Reads an answer and judges it. */
  public static Findings of(
      Reader answer, Distances distances, ReadingOptions options, Replay.Recording recording)
      throws IOException {
    return of(
        AnswerReader.read(
            answer, distances.puzzle(), options, () -> new Replay(distances, recording)),
        distances,
        options);
  }

  public static Findings of(Reading reading, Distances distances, ReadingOptions options) {
    Puzzle puzzle = distances.puzzle();
    Replay replay = reading.replay();
    BigInteger shortest = distances.shortest();
    Verdict verdict;
    if (reading.fault() != null) {
      verdict = reading.fault().illegalMove() != null ? Verdict.ILLEGAL : Verdict.UNREADABLE;
    } else if (!replay.isSolved()) {
      verdict = Verdict.UNFINISHED;
    } else if (shortest != null
        && shortest.compareTo(BigInteger.valueOf(replay.legalMoves())) >= 0) {
      verdict = Verdict.OPTIMAL;
    } else {
      verdict = Verdict.SOLVED;
    }
    Position last = replay.position();
    return new Findings(
        puzzle,
        verdict,
        replay.legalMoves(),
        shortest,
        distances.isPresumed(),
        distances.from(last),
        replay.waste(),
        last,
        reading,
        options);
  }

  /** What was assumed or passed over, and what else helps to make sense of the verdict. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!puzzle.rules().isStandard()) {
      remarks.add("the rules are " + RulesText.of(puzzle.rules(), reading.form().pegNames()));
    }
    if (verdict == Verdict.UNFINISHED
        && legalMoves > 0
        && last.isTower()
        && puzzle.goal().isTower()
        && !last.equals(puzzle.start())) {
      String peg = reading.form().pegNames().of(last.pegOfLargest());
      remarks.add(
          "the tower was built on peg "
              + peg
              + ", but the goal is peg "
              + reading.form().pegNames().of(puzzle.goal().pegOfLargest())
              + "; to accept that, give --to="
              + asOption(last.pegOfLargest()));
    }
    if (reading.ending() == Ending.ELIDED || reading.ending() == Ending.CUT_OFF) {
      remarks.add(
          "the answer "
              + (reading.ending() == Ending.ELIDED ? "leaves moves out" : "breaks off")
              + " after line "
              + reading.lastLine()
              + ", and was judged as far as that");
    }
    remarks.addAll(reading.notes());
    return remarks;
  }

  /**
   * A peg as the options name it. Its letter stands in for a number that the answer uses otherwise.
   */
  private String asOption(int peg) {
    String name = options.names().of(peg);
    if (options.pegNames().isEmpty() && !name.equals(reading.form().pegNames().of(peg))) {
      return PegNames.LETTERS.of(peg);
    }
    return name.matches("\\w+") ? name : MessageText.forShell(name);
  }

  /** The remarks, and all that a text report or a warning says in its own way. */
  public List<String> notes() {
    List<String> notes =
        new ArrayList<>(
            isPresumed ? List.of("the shortest count is presumed, not proven") : List.of());
    notes.addAll(remarks());
    notes.addAll(reading.warnings());
    return List.copyOf(notes);
  }
}
