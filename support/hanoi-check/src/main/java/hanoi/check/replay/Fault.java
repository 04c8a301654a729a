package hanoi.check.replay;

import hanoi.api.IllegalMoveException;
import hanoi.api.Move;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.check.notation.WrittenMove;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.RulesText;
import hanoi.io.text.MessageText;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Why an answer cannot be followed any further.
 *
 * @param reason its code in reports, such as "empty-peg"
 * @param objection the code of the objection, if the answer is unreadable
 * @param line where it is, or 0 if it is on no line
 * @param isAtMove whether it stands where the next move should, and is no fault of the whole text
 * @param problem the explanation that the user sees
 * @param remedy what would help, or empty
 * @param illegalMove the move that breaks a rule, if one does; its pegs need not exist
 */
public record Fault(
    String reason,
    @Nullable String objection,
    long line,
    boolean isAtMove,
    String problem,
    String remedy,
    @Nullable Move illegalMove) {
  /** The reason for an unreadable answer of which no move can be trusted. */
  public static final String NO_MOVES = "no-moves";

  /** The reason for an unreadable answer that has moves, and a line in doubt. */
  public static final String BROKEN_ENTRY = "broken-entry";

  public static Fault unreadable(
      String reason, String objection, long line, boolean isAtMove, String problem) {
    return new Fault(reason, objection, line, isAtMove, problem, "", null);
  }

  public Fault withRemedy(String advice) {
    return new Fault(reason, objection, line, isAtMove, problem, advice, illegalMove);
  }

  public String message() {
    return remedy.isEmpty() ? problem : problem + "; " + remedy;
  }

  /** Explains, in the answer's own names, a move that the referee does not accept. */
  static Fault illegal(
      Move move, WrittenMove written, long line, Referee referee, PegNames names, Puzzle puzzle) {
    String from = names.of(move.from());
    String to = names.of(move.to());
    try {
      if (move.disk() == WrittenMove.ABSENT) {
        referee.move(move.from(), move.to());
      } else {
        referee.move(move.disk(), move.from(), move.to());
      }
      throw new IllegalArgumentException(move + " is legal");
    } catch (IllegalMoveException e) {
      boolean lacksFrom = move.from() < 1 || move.from() > puzzle.pegs();
      String message =
          switch (e.reason()) {
            case NO_SUCH_PEG ->
                "there is no peg "
                    + shown(lacksFrom ? written.from() : written.to())
                    + "; the pegs are "
                    + names.range(puzzle.pegs());
            case NO_SUCH_DISK ->
                "there is no disk "
                    + shown(written.disk())
                    + "; the puzzle has "
                    + MessageText.counted(puzzle.disks(), "disk")
                    + ", counted from 1";
            case SAME_PEG -> "it goes from peg " + from + " to the same peg";
            case FORBIDDEN_MOVE ->
                "the rules ("
                    + RulesText.of(puzzle.rules(), names)
                    + ") allow no move from peg "
                    + from
                    + " to peg "
                    + to;
            case EMPTY_PEG -> "peg " + from + " is empty";
            case NOT_ON_TOP ->
                "disk "
                    + move.disk()
                    + " is not on top of peg "
                    + from
                    + "; disk "
                    + referee.top(move.from())
                    + " is";
            case LARGER_ON_SMALLER ->
                "disk "
                    + referee.top(move.from())
                    + " cannot go on the smaller disk "
                    + referee.top(move.to())
                    + " on peg "
                    + to;
          };
      return new Fault(
          e.reason().name().toLowerCase(Locale.ROOT).replace('_', '-'),
          null,
          line,
          true,
          message,
          "",
          move);
    }
  }

  private static String shown(String written) {
    return MessageText.escaped(written, 40);
  }
}
