package hanoi.check.reading;

import static java.util.stream.Collectors.joining;

import hanoi.api.Catalogue;
import hanoi.api.Puzzle;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.objections.Objection;
import hanoi.check.replay.Distances;
import hanoi.check.text.VisibleText;

/** What the reader makes of an answer to two disks. */
final class ChosenMoves {
  private static final Catalogue CATALOGUE = Catalogue.of(ChosenMoves.class.getClassLoader());

  private ChosenMoves() {}

  static Report report(String text, Puzzle puzzle) {
    return Checker.of(puzzle, CATALOGUE).check(text);
  }

  static Report report(String text) {
    return report(text, Puzzle.tower(2));
  }

  /**
   * Moves such as "13", or "2:13" where a disk is named; or a refusal, such as "broken-entry@3".
   */
  static String of(String text) {
    Report report = report(text);
    if (report.verdict() == Verdict.UNREADABLE) {
      return report.reason().orElseThrow()
          + (report.line().isPresent() ? "@" + report.line().getAsLong() : "");
    }
    Reading reading =
        new TextReader(
                new VisibleText(text, false).text(),
                1,
                new Distances(Puzzle.tower(2), CATALOGUE),
                ReadingOptions.NONE,
                Objection.ALL)
            .read();
    return reading == null
        ? ""
        : reading.answer().entries().stream()
            .map(entry -> reading.answer().naming().resolve(entry.move()))
            .map(move -> (move.disk() < 0 ? "" : move.disk() + ":") + move.from() + move.to())
            .collect(joining(" "));
  }
}
