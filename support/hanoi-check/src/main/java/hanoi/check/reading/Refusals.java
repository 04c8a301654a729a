package hanoi.check.reading;

import static java.util.Comparator.comparingInt;

import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.Passage;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Fault;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words for an answer that cannot be read: the line in doubt, and what would help. */
public final class Refusals {
  private static final Pattern EMPTY_LIST =
      Pattern.compile(
          "(?i)^[^\\w\\[]*+(?:0|\\[\\s*+])[^\\w\\[]*+$|\\b(?:moves|answer|solution)\\W{0,9}[=:]\\W{0,9}\\[\\s*]");

  private Refusals() {}

  /** For a text without moves. Null if it says that there are none, as "[]" does. */
  public static @Nullable Fault noMoves(PageReader reader) {
    List<Line> lines =
        reader.page.lines.stream().filter(line -> !line.tokens().get(0).is(Kind.FENCE)).toList();
    if (lines.isEmpty() || EMPTY_LIST.matcher(Last.of(lines).tokens().text()).find()) {
      return null;
    }
    Line likeliest =
        Collections.max(
            lines, comparingInt(line -> Math.min(2, line.tokens().count(Token::couldBePeg))));
    String what =
        reader.options.pattern() == null
            ? "no moves can be trusted, as in "
            : "no line holds the --pattern, not even ";
    return Fault.noMoves(what + likeliest.quoted() + "; " + new Advice(reader).remedy(null));
  }

  public static Fault unknownNames(PageReader reader, Selection refused) {
    Line line = refused.attempt().passage().written().get(0).line();
    return Fault.noMoves(
        line.quoted()
            + ", names pegs whose order is not evident; "
            + new Advice(reader).remedy(refused));
  }

  /** Says also what the verdict would be without the line. */
  public static Fault of(Doubt doubt, PageReader reader, Selection refused, Distances distances) {
    Passage passage = refused.attempt().passage();
    List<Entry> rest =
        (doubt.line().equals(passage.stop()) ? passage.written() : passage.entries())
            .stream().filter(entry -> !entry.line().equals(doubt.line())).toList();
    String otherwise = "have no moves";
    if (!rest.isEmpty()) {
      Attempt without =
          new Game(reader.puzzle, reader.options, refused.attempt().naming())
              .play(Passage.of(rest));
      otherwise =
          without.isLegal()
              ? "be " + distances.verdict(without.solves(), rest.size()).label()
              : "be illegal at move " + (without.legalMoves() + 1);
    }
    return Fault.unreadable(
        doubt.line().number(),
        doubt.line().text().quoted()
            + " "
            + doubt.why()
            + "; without it the answer would "
            + otherwise
            + "; "
            + new Advice(reader).remedy(refused));
  }
}
