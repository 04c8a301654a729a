package hanoi.check;

import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.reading.Setting;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Waste;
import hanoi.io.picture.Picture;
import hanoi.io.picture.Screen;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.RulesText;
import hanoi.io.text.MessageText;
import java.util.ArrayList;
import java.util.List;

/** A report in words: the verdict, the figures, what was assumed, and where it went wrong. */
final class ReportText {
  private ReportText() {}

  static String of(Report report, Screen screen) {
    List<String> lines = new ArrayList<>();
    lines.add(report.message());
    lines.add("  legal moves: " + report.legalMoves());
    lines.add(
        "  shortest solution: " + report.shortest().map(MessageText::number).orElse("unknown"));
    report
        .remaining()
        .filter(moves -> moves.signum() > 0)
        .ifPresent(moves -> lines.add("  moves still needed: " + MessageText.number(moves)));
    report
        .nextMove()
        .ifPresent(
            move ->
                lines.add(
                    "  next move: " + report.names.describe(move.disk(), move.from(), move.to())));
    Waste waste = report.waste;
    if (waste != null) {
      Move made = waste.made();
      String line = waste.line() == 0 ? "" : " (line " + waste.line() + ")";
      lines.add(
          "  first wasted move: "
              + waste.move()
              + line
              + ", "
              + report.names.describe(made.disk(), made.from(), made.to()));
    }
    if (report.firstLine > 0) {
      String how =
          report
              .pattern()
              .map(pattern -> "'" + MessageText.escaped(pattern, 200) + "'")
              .orElse(report.notation);
      String span =
          report.firstLine == report.lastLine ? "line " : "lines " + report.firstLine + " to ";
      lines.add("  read as " + how + " from " + span + report.lastLine);
    }
    report.notes().forEach(note -> lines.add("  note: " + note));
    return String.join("\n", lines) + "\n" + picture(report, screen.less(lines.size() + 1));
  }

  private static String picture(Report report, Screen screen) {
    Picture picture = new Picture(report.names, report.puzzle.rules(), screen);
    Waste waste = report.waste;
    return switch (report.verdict()) {
      case OPTIMAL -> "";
      case SOLVED ->
          waste == null ? "" : "\n" + picture.draw(waste.before(), "Before move " + waste.move());
      case UNFINISHED -> "\n" + picture.draw(report.position(), "Where it stops");
      case ILLEGAL, UNREADABLE ->
          report.fault != null && report.fault.isAtMove()
              ? "\n" + picture.draw(report.position(), "Before move " + (report.legalMoves() + 1))
              : "";
    };
  }

  static String explanation(Report report) {
    Fault fault = report.fault;
    if (fault != null) {
      String line = fault.line() == 0 ? "" : ", line " + fault.line();
      return (fault.isAtMove() ? "move " + (report.legalMoves() + 1) + line + ": " : "")
          + fault.message();
    }
    String moves = MessageText.counted(report.legalMoves(), "move");
    if (report.verdict() == Verdict.UNFINISHED) {
      return "the goal is not reached after " + moves;
    }
    long extra =
        report.verdict() == Verdict.OPTIMAL
            ? 0
            : report
                .shortest()
                .map(least -> report.legalMoves() - least.longValueExact())
                .orElse(0L);
    return "the goal is reached in "
        + moves
        + (extra == 0 ? "" : ", " + extra + " more than needed");
  }

  /** What helps to make sense of the verdict, apart from how the answer was read. */
  static List<String> notes(Report report, ReadingOptions options) {
    Puzzle puzzle = report.puzzle;
    Position last = report.position();
    List<String> notes = new ArrayList<>();
    if (report.isPresumed()) {
      notes.add("the shortest count is presumed, not proven");
    }
    if (!puzzle.rules().isStandard()) {
      notes.add("the rules are " + RulesText.of(puzzle.rules(), report.names));
    }
    if (report.verdict() == Verdict.UNFINISHED
        && last.isTower()
        && puzzle.goal().isTower()
        && !last.equals(puzzle.start())) {
      notes.add(
          "the tower was built on peg "
              + report.names.of(last.pegOfLargest())
              + ", but the goal is peg "
              + report.names.of(puzzle.goal().pegOfLargest())
              + "; to accept that, give "
              + Setting.GOAL.with(asOption(last.pegOfLargest(), report.names, options), options));
    }
    Ending ending = report.ending().orElse(Ending.COMPLETE);
    if (report.fault == null && (ending == Ending.ELIDED || ending == Ending.CUT_OFF)) {
      String how = ending == Ending.ELIDED ? "leaves moves out" : "breaks off";
      String where =
          report.lastLine == 0
              ? " before its first move"
              : " after line " + report.lastLine + ", and was judged as far as that";
      notes.add("the answer " + how + where);
    }
    report
        .wrongCount()
        .ifPresent(
            digits ->
                notes.add(
                    "the answer states the count "
                        + MessageText.escaped(digits, 40)
                        + ", but lists "
                        + report.writtenMoves));
    return notes;
  }

  /**
   * What to write after {@code --to=} to mean a peg. If the answer and the options number the pegs
   * differently, a number would confuse, so the peg's letter is given.
   */
  private static String asOption(int peg, PegNames inAnswer, ReadingOptions options) {
    if (options.audience() == Audience.TEST) {
      return "any";
    }
    String name = options.names().of(peg);
    if (options.pegNames().isEmpty() && !name.equals(inAnswer.of(peg))) {
      return PegNames.LETTERS.of(peg);
    }
    return name;
  }
}
