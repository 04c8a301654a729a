package hanoi.check.report;

import static hanoi.io.text.MessageText.counted;

import hanoi.api.Position;
import hanoi.check.Verdict;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Reading;
import hanoi.check.replay.Waste;
import hanoi.io.picture.Picture;
import hanoi.io.picture.Screen;
import hanoi.io.text.MessageText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A report for people: the verdict, the figures, what was assumed, and where it went wrong. */
public final class TextReport {
  private TextReport() {}

  public static String of(Findings report, Screen screen) {
    List<String> lines = new ArrayList<>();
    lines.add(headline(report));
    lines.add("  legal moves: " + report.legalMoves());
    BigInteger shortest = report.shortest();
    String presumed = report.isPresumed() ? " (presumed)" : "";
    lines.add(
        "  shortest solution: "
            + (shortest == null ? "unknown" : MessageText.number(shortest) + presumed));
    BigInteger remaining = report.remaining();
    if (remaining != null && remaining.signum() > 0) {
      lines.add("  moves still needed: " + MessageText.number(remaining));
    }
    Waste waste = report.waste();
    if (waste != null) {
      lines.add(
          "  first wasted move: "
              + waste.move()
              + (waste.line() == 0 ? "" : " (line " + waste.line() + ")")
              + ", "
              + report
                  .reading()
                  .form()
                  .pegNames()
                  .describe(waste.made().disk(), waste.made().from(), waste.made().to()));
    }
    Reading reading = report.reading();
    if (reading.firstLine() > 0) {
      String how =
          reading.form().pattern() == null
              ? reading.form().notation()
              : "'" + MessageText.escaped(reading.form().pattern(), 200) + "'";
      lines.add("  read as " + how + " from " + span(reading));
    }
    report.remarks().forEach(note -> lines.add("  note: " + note));
    String text = String.join("\n", lines) + "\n";
    Screen rest = screen.less(lines.size() + 1);
    if (report.verdict() == Verdict.SOLVED) {
      return waste == null
          ? text
          : text + draw(waste.before(), "Before move " + waste.move(), report, rest);
    }
    if (report.verdict() == Verdict.OPTIMAL
        || (report.reading().fault() != null && !report.reading().fault().isAtMove())) {
      return text;
    }
    String caption =
        report.reading().fault() == null
            ? "Where it stops"
            : "Before move " + (report.legalMoves() + 1);
    return text + draw(report.last(), caption, report, rest);
  }

  /** The verdict, and the one fact that explains it. */
  public static String headline(Findings report) {
    return report.verdict().label() + ": " + explanation(report);
  }

  /** The one fact that explains the verdict. */
  public static String explanation(Findings report) {
    Fault fault = report.reading().fault();
    if (fault != null) {
      String line = fault.line() == 0 ? "" : ", line " + fault.line();
      String place = "move " + (report.legalMoves() + 1) + line + ": ";
      return (fault.isAtMove() ? place : "") + fault.message();
    }
    String moves = counted(report.legalMoves(), "move");
    if (report.verdict() == Verdict.UNFINISHED) {
      return "the goal is not reached after " + moves;
    }
    BigInteger shortest = report.shortest();
    if (report.verdict() == Verdict.OPTIMAL || shortest == null) {
      return "the goal is reached in " + moves;
    }
    long extra = report.legalMoves() - shortest.longValueExact();
    return "the goal is reached in " + moves + ", " + extra + " more than needed";
  }

  private static String span(Reading reading) {
    return reading.firstLine() == reading.lastLine()
        ? "line " + reading.firstLine()
        : "lines " + reading.firstLine() + " to " + reading.lastLine();
  }

  private static String draw(Position position, String caption, Findings report, Screen screen) {
    return "\n"
        + new Picture(report.reading().form().pegNames(), report.puzzle().rules(), screen)
            .draw(position, caption);
  }
}
