package hanoi.check.objections;

import hanoi.api.Move;
import hanoi.check.evidence.Mention;
import hanoi.check.evidence.Quotation;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Line;
import hanoi.check.notation.WrittenMove;
import hanoi.check.reading.Reading;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.List;
import java.util.Optional;

/**
 * A later sentence names a step, and gives another move for it.
 *
 * <pre>
 * 1. A to B
 * 2. A to C
 * 3. B to C
 * Correction: step 3 should be B to A.
 * </pre>
 */
final class StepCorrected implements Objection {
  /** How far after a step's number its move is looked for. */
  private static final int MAX_TOKENS = 30;

  @Override
  public String code() {
    return "step-corrected";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    int replayed = Math.min(answer.legalMoves() + 1, answer.entries().size());
    for (Line line : reading.unreadLinesAfterStart()) {
      Tokens tokens = line.tokens();
      for (int at = 0; tokens.has(Kind.STEP, Kind.MOVE) && at < tokens.size(); at++) {
        int step = stepNamedAt(tokens, at, answer.entries().size());
        if (step < 1
            || step > replayed
            || line.index() < answer.entries().get(step - 1).line().index()) {
          continue;
        }
        Tokens sentence = tokens.subList(at + 2, Math.min(tokens.size(), at + MAX_TOKENS));
        List<Move> said = Mention.movesIn(sentence, answer.naming());
        Move made = answer.moves().get(step - 1);
        if (!said.isEmpty()
            && said.stream().noneMatch(move -> Quotation.isSameWithDisk(move, made))
            && !reading.text().isTitleOfNextMove(line)) {
          return Optional.of(Doubt.about(line, "gives another move for step " + step));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * The step that "step 5", "move 5" or "the last move" names. It is 0 for "after move 5", "move 2
   * disks" and "move 2 to C".
   */
  private static int stepNamedAt(Tokens tokens, int at, int lastStep) {
    if (tokens.get(at).text().equalsIgnoreCase("last") && isWordForStep(tokens.peek(at + 1))) {
      return tokens.has(Kind.DISKS) ? 0 : lastStep;
    }
    boolean namesStep =
        isWordForStep(tokens.get(at))
            && tokens.peek(at + 1).is(Kind.NUMBER)
            && !tokens.peek(at - 1).text().matches("(?i)after|before|until")
            && !tokens.peek(at + 2).isAny(Kind.DISKS, Kind.DISK, Kind.FROM, Kind.TO, Kind.ARROW)
            && !tokens.has(Kind.DISKS);
    return namesStep ? WrittenMove.valueOf(tokens.get(at + 1).text()) : 0;
  }

  private static boolean isWordForStep(Token word) {
    return word.is(Kind.STEP) || word.text().equalsIgnoreCase("move");
  }
}
