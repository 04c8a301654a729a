package hanoi.check.forms;

import static java.util.Comparator.comparingInt;

import hanoi.api.Puzzle;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Line;
import hanoi.check.notation.Notation;
import hanoi.check.notation.StepText;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.PlaceWords;
import hanoi.check.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Lines, or rows of a table, that each start with their step's number. The numbers say where the
 * answer starts and ends, so the steps may be in free words, and the text around them is not read.
 *
 * <pre>
 * 1. Move the small disk to the right peg.
 * 2. Disk 2 goes from left to middle, which frees disk 3.
 * </pre>
 *
 * <p>The steps are read in the known notations, and then as prose under each way to name the pegs.
 * The reading with the most steps wins, and among those the one that stays legal longest, since a
 * misreading almost never does.
 */
final class NumberedSteps implements Form {
  /** Finds the moves of one step. */
  private interface StepReader {
    List<WrittenMove> moves(StepText step);
  }

  /**
   * A misreading hardly ever has this many legal moves. So readings that reach it count as equally
   * good, and the first of them wins.
   */
  private static final int CONVINCING_MOVES = 3;

  private static final Comparator<Candidate> BY_FIT =
      comparingInt((Candidate each) -> each.moves().size())
          .thenComparing(Candidate::solves)
          .thenComparingInt(each -> Math.min(each.legalMoves(), CONVINCING_MOVES));

  @Override
  public List<Candidate> find(AnswerText text, List<Candidate> earlier, Replayer replayer) {
    boolean mayHaveSteps =
        replayer.options().pattern() == null
            && earlier.stream().noneMatch(each -> each.origin() == Candidate.Origin.POSITIONS);
    StepFinder finder = new StepFinder();
    List<StepText> steps = mayHaveSteps ? finder.stepsIn(text.lines) : List.of();
    if (steps.isEmpty()) {
      return List.of();
    }
    Replayer named = replayer.usingNamesOf(text.longestList());
    List<Candidate> best = List.of();
    for (StepReader reader : readers(replayer)) {
      Notation further =
          line ->
              finder.stepsOn(new Line(-1, 0, line)).stream()
                  .flatMap(step -> reader.moves(step).stream())
                  .toList();
      List<Candidate> found = new Attempts(text, named, further).replayAll(steps, reader::moves);
      if (best.isEmpty()
          || (!found.isEmpty()
              && BY_FIT.compare(Collections.max(found, BY_FIT), Collections.max(best, BY_FIT))
                  > 0)) {
        best = found;
      }
      if (!best.isEmpty() && Last.of(best).solves()) {
        break;
      }
    }
    return best;
  }

  /**
   * The first reader knows only the known notations. The others try prose, unless a known notation
   * gives both pegs and the disk: "Move disk A to C" may name two pegs, or a disk and a peg.
   */
  private static List<StepReader> readers(Replayer replayer) {
    Puzzle puzzle = replayer.puzzle();
    StepReader known = step -> step.knownMoves(puzzle.pegs());
    List<StepReader> readers = new ArrayList<>(List.of(known));
    for (Predicate<Token> isPeg : waysToNamePegs(puzzle.pegs())) {
      readers.add(
          step -> {
            List<WrittenMove> moves = known.moves(step);
            boolean isWhole = !moves.isEmpty() && moves.get(0).isSurelyDisk();
            WrittenMove move = isWhole ? null : step.moveInProse(isPeg, puzzle.disks());
            return move == null ? moves : List.of(move);
          });
    }
    return readers;
  }

  /**
   * For each way to name the pegs, a test of whether a token is a peg. The ways are the user's own
   * names, capital letters, numbers, and on three pegs each set of {@link PlaceWords}. The letters
   * A and C count only as capital letters, not as short for "auxiliary" and "centre".
   */
  static List<Predicate<Token>> waysToNamePegs(int pegs) {
    List<Predicate<Token>> ways = new ArrayList<>();
    ways.add(token -> token.is(Kind.NAME));
    ways.add(Token::isCapital);
    ways.add(token -> token.is(Kind.NUMBER));
    for (List<String> set : pegs == 3 ? PlaceWords.SETS : List.<List<String>>of()) {
      ways.add(
          token ->
              token.couldBePeg()
                  && (!token.is(Kind.LETTER) || "LMRSD".contains(token.text()))
                  && PlaceWords.placeIn(set, token.text()) > 0);
    }
    return ways;
  }
}
