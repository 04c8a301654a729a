package hanoi.check.guessing;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.StepLabel;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Guesses how the moves of a text are written, if they are in no known notation. It looks for two
 * pegs with the same tokens between them, again and again. Those tokens are the wording's
 * <em>link</em>, such as "nach" in "von A nach C".
 */
public final class WordingGuesser {
  /** This many tokens from the start of the text are enough to learn from. */
  private static final int SAMPLE = 20_000;

  /** The most tokens between the two pegs of a move. */
  private static final int MAX_LINK = 10;

  /** Each guess costs a reading of the whole text, so only the commonest are kept. */
  private static final int MAX_GUESSES = 8;

  /** A wording must come this often. */
  private static final int MIN_OCCURRENCES = 3;

  /** Of the numbers on each side of the pegs, two are looked at: a step, and a disk. */
  private static final int NUMBERS_ON_A_SIDE = 2;

  /** A token that could be a move's source, and how many times its line occurs in the text. */
  private record Source(LineText line, int at, int times) {
    Token token() {
      return line.tokens.get(at);
    }
  }

  /** How often one wording occurs, and which names it has as sources and as targets. */
  private static final class Tally {
    final Set<String> sources = new HashSet<>();
    final Set<String> targets = new HashSet<>();
    int occurrences;
    int toSamePeg;

    void add(String source, String target, int times) {
      sources.add(source);
      targets.add(target);
      occurrences += times;
      toSamePeg += source.equals(target) ? times : 0;
    }

    /** A wrong answer may name one peg too many, and move to the same peg now and then. */
    boolean couldBeMoves(int pegs) {
      return occurrences >= MIN_OCCURRENCES
          && sources.size() > 1
          && targets.size() > 1
          && Sets.union(sources, targets).size() <= pegs + 1
          && 4 * toSamePeg <= occurrences;
    }
  }

  private final Map<GuessedNotation, Tally> tallies = new LinkedHashMap<>();

  /** A line on which every wording must occur, or null if any wording will do. */
  private final @Nullable LineText example;

  private WordingGuesser(@Nullable LineText example) {
    this.example = example;
  }

  /**
   * The guesses that could read more than the known notations have read. Each must match every line
   * that has a move with "to" or an arrow. There are none unless some other line could hold a move.
   */
  public static List<GuessedNotation> guessesBeyond(List<Entry> known, List<Line> lines, int pegs) {
    Set<LineText> mustRead = new LinkedHashSet<>();
    known.stream()
        .filter(entry -> !entry.move().isBare())
        .forEach(entry -> mustRead.add(entry.line().text()));
    boolean isAnyLeft =
        lines.stream()
            .map(Line::text)
            .anyMatch(
                text -> !mustRead.contains(text) && text.tokens.count(Token::couldBePeg) >= 2);
    if (!isAnyLeft) {
      return List.of();
    }
    return guessesMatching(lines, pegs, mustRead);
  }

  /** The guesses, the commonest first. */
  public static List<GuessedNotation> allGuesses(List<Line> lines, int pegs) {
    return guessesMatching(lines, pegs, Set.of());
  }

  private static List<GuessedNotation> guessesMatching(
      List<Line> lines, int pegs, Set<LineText> required) {
    List<LineText> sample = new ArrayList<>();
    for (int i = 0, tokens = 0; i < lines.size() && tokens < SAMPLE; i++) {
      sample.add(lines.get(i).text());
      tokens += sample.get(i).tokens.size();
    }
    WordingGuesser guesser = new WordingGuesser(Iterables.getFirst(required, null));
    Multiset<LineText> distinct = LinkedHashMultiset.create(sample);
    for (GuessedNotation.Names names : GuessedNotation.Names.values()) {
      for (boolean endsInColon : List.of(false, true)) {
        GuessedNotation unlinked = new GuessedNotation(List.of(), names, endsInColon, null, "");
        guesser.tally(unlinked, sources(unlinked, distinct));
      }
    }
    return guesser.tallies.entrySet().stream()
        .filter(each -> each.getValue().couldBeMoves(pegs))
        .sorted(comparingInt(each -> -each.getValue().occurrences))
        .map(Map.Entry::getKey)
        .filter(wording -> required.stream().noneMatch(line -> wording.occurrences(line).isEmpty()))
        .flatMap(wording -> guess(wording, sample).stream())
        .limit(MAX_GUESSES)
        .toList();
  }

  private static List<Source> sources(GuessedNotation wording, Multiset<LineText> lines) {
    List<Source> sources = new ArrayList<>();
    lines.forEachEntry(
        (line, times) -> {
          int size = line.endsInColon() == wording.endsInColon() ? line.tokens.size() : 0;
          for (int at = 0; at < Math.min(size, SAMPLE); at++) {
            if (wording.names().fit(line.tokens.get(at))) {
              sources.add(new Source(line, at, times));
            }
          }
        });
    return sources;
  }

  /**
   * Counts the occurrences of a wording, and then those of each wording whose link is one token
   * longer. A link stops growing once it no longer follows two different sources, which in prose is
   * soon.
   *
   * @param sources the tokens that the wording's link follows
   */
  private void tally(GuessedNotation wording, List<Source> sources) {
    int span = wording.link().size() + 1;
    Tally tally = new Tally();
    Map<String, List<Source>> byNextToken = new LinkedHashMap<>();
    for (Source source : sources) {
      Token next = source.line.tokens.peek(source.at + span);
      // Two numbers with nothing between them are a known notation, or else a drawing.
      if (wording.names().fit(next) && !(span == 1 && next.is(Kind.NUMBER))) {
        tally.add(source.token().text(), next.text(), source.times);
      }
      if (span <= MAX_LINK && !next.is(Kind.END)) {
        byNextToken
            .computeIfAbsent(GuessedNotation.linkOf(next), any -> new ArrayList<>())
            .add(source);
      }
    }
    tallies.put(wording, tally);
    byNextToken.forEach(
        (next, followed) -> {
          if (canBeMoves(followed)) {
            tally(wording.withLongerLink(next), followed);
          }
        });
  }

  /** Whether a link that follows these sources could still grow into the wording of the moves. */
  private boolean canBeMoves(List<Source> sources) {
    String first = sources.get(0).token().text();
    return sources.stream().anyMatch(each -> !each.token().is(first))
        && (example == null || sources.stream().anyMatch(each -> each.line.equals(example)));
  }

  /**
   * Completes a wording with the place of its disk. Empty if it is too rare, or if its moves
   * overlap.
   */
  private static Optional<GuessedNotation> guess(GuessedNotation pegsAlone, List<LineText> sample) {
    List<GuessedNotation.Occurrence> occurrences =
        sample.stream().flatMap(line -> pegsAlone.occurrences(line).stream()).toList();
    boolean sharesPegs =
        occurrences.stream()
            .anyMatch(occurrence -> occurrence.start() > occurrence.from()); // as in "1,2,3"
    return occurrences.size() < MIN_OCCURRENCES || sharesPegs
        ? Optional.empty()
        : Optional.of(pegsAlone.completed(diskPlace(occurrences), occurrences));
  }

  /** Beside the pegs, a number that does not count up is the disk. */
  private static GuessedNotation.@Nullable NumberPlace diskPlace(
      List<GuessedNotation.Occurrence> occurrences) {
    for (GuessedNotation.Side side : GuessedNotation.Side.values()) {
      for (int rank = 0; rank < NUMBERS_ON_A_SIDE; rank++) {
        GuessedNotation.NumberPlace place = new GuessedNotation.NumberPlace(side, rank);
        List<Integer> numbers =
            occurrences.stream()
                .map(occurrence -> WrittenMove.valueOf(occurrence.number(place)))
                .toList();
        if (!numbers.contains(WrittenMove.ABSENT) && !StepLabel.countUp(numbers)) {
          return place;
        }
      }
    }
    return null;
  }
}
