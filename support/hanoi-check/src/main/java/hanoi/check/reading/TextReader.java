package hanoi.check.reading;

import static java.util.Comparator.comparingInt;

import hanoi.check.forms.Candidate;
import hanoi.check.forms.Form;
import hanoi.check.forms.Replayer;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.LineParser;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.objections.Objection;
import hanoi.check.replay.Distances;
import hanoi.check.text.Lexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the answer in one visible text, and tries the objections against it. */
public final class TextReader {
  private static final Logger LOG = LoggerFactory.getLogger(TextReader.class);

  public final AnswerText text;
  final Distances distances;
  final ReadingOptions options;
  private final LineParser parser;
  private final List<Objection> objections;

  /**
   * Makes a reader of one text.
   *
   * @param visible the text without reasoning and markup, from {@link hanoi.check.text.VisibleText}
   * @param firstLine the number of its first line in the whole reply
   */
  public TextReader(
      String visible,
      long firstLine,
      Distances distances,
      ReadingOptions options,
      List<Objection> objections) {
    this(
        new LineParser(
            visible, firstLine, new Lexer(options.pegNames()), distances.puzzle().pegs()),
        distances,
        options,
        objections);
  }

  private TextReader(
      LineParser parser, Distances distances, ReadingOptions options, List<Objection> objections) {
    this.parser = parser;
    this.distances = distances;
    this.options = options;
    this.objections = objections;
    text =
        options.pattern() == null
            ? AnswerText.of(parser, distances.puzzle())
            : AnswerText.withoutLists(parser);
  }

  /** A reader of the same text under other options. */
  TextReader with(ReadingOptions other) {
    boolean hasSameTokens = other.pegNames().equals(options.pegNames());
    return new TextReader(
        hasSameTokens ? parser : parser.with(new Lexer(other.pegNames())),
        distances,
        other,
        objections);
  }

  /** Lets each form find its candidates, and chooses one. Null if no form finds any. */
  public @Nullable Reading read() {
    Replayer replayer = new Replayer(distances.puzzle(), options, null);
    List<Candidate> candidates = new ArrayList<>();
    for (Form form : Form.ALL) {
      candidates.addAll(form.find(text, candidates, replayer));
    }
    if (candidates.isEmpty()) {
      return null;
    }
    candidates.sort(comparingInt(each -> each.passage().start().index()));
    for (Candidate each : LOG.isTraceEnabled() ? candidates : List.<Candidate>of()) {
      LOG.trace(
          "candidate: {} on lines {}, {} legal moves of {}",
          each.origin(),
          each.passage().lines(),
          each.legalMoves(),
          each.moves().size());
    }
    return Choice.among(
        options.isStrict() ? List.of(Choice.joined(candidates, replayer)) : candidates, this);
  }

  /** The first objection to a reading, if there is any. */
  public Optional<Refusal> refusal(Reading reading) {
    return objections.stream()
        .flatMap(
            objection ->
                objection
                    .against(reading)
                    .map(doubt -> new Refusal(objection.code(), doubt))
                    .stream())
        .findFirst();
  }
}
