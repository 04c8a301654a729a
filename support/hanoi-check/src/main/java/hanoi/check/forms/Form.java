package hanoi.check.forms;

import hanoi.check.notation.AnswerText;
import java.util.List;

/** A way to lay out moves in a text. */
public interface Form {
  /** The forms, in the order in which they get to take the lines of a text. */
  List<Form> ALL =
      List.of(new BracketedLists(), new Positions(), new NumberedSteps(), new RepeatedLines());

  /**
   * Finds the passages in this form, and replays each.
   *
   * @param earlier what the forms before this one have found; their lines are not read again
   */
  List<Candidate> find(AnswerText text, List<Candidate> earlier, Replayer replayer);
}
