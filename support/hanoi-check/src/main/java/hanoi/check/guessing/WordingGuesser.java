package hanoi.check.guessing;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Sets;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.StepLabel;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the wordings that come again and again in a text, and could be moves. */
public final class WordingGuesser {
  /** This many tokens from the start of the text are enough to learn from. */
  private static final int SAMPLE = 20_000;

  /** The most tokens between the two pegs of a move. */
  private static final int MAX_LINK = 10;

  /** A wording must come this often. */
  private static final int MIN_SITES = 3;

  /** Of the numbers on each side of the pegs, two are looked at: a step, and a disk. */
  private static final int NUMBERS_ON_A_SIDE = 2;

  /** What the sites of one wording have for pegs. */
  private static final class Tally {
    final Set<String> sources = new HashSet<>();
    final Set<String> targets = new HashSet<>();
    int sites;
    int toSamePeg;

    void add(String source, String target, int times) {
      sources.add(source);
      targets.add(target);
      sites += times;
      toSamePeg += source.equals(target) ? times : 0;
    }

    /** A wrong answer may name one peg too many, and move to the same peg now and then. */
    boolean couldBeMoves(int pegs) {
      return sites >= MIN_SITES
          && sources.size() > 1
          && targets.size() > 1
          && Sets.union(sources, targets).size() <= pegs + 1
          && 4 * toSamePeg <= sites;
    }
  }

  private WordingGuesser() {}

  /**
   * The guesses that could improve on a reading in known notations. They must read every move that
   * has "to" or an arrow, and there must be another line left that could hold a move.
   */
  public static List<GuessedNotation> toImprove(List<Entry> known, List<Line> lines, int pegs) {
    Set<LineText> linked = new HashSet<>();
    known.stream()
        .filter(entry -> !entry.move().isBare())
        .forEach(entry -> linked.add(entry.line().text()));
    boolean isAnyLeft =
        lines.stream()
            .map(Line::text)
            .anyMatch(text -> !linked.contains(text) && text.tokens.count(Token::couldBePeg) >= 2);
    if (!isAnyLeft) {
      return List.of();
    }
    return in(lines, pegs).stream()
        .filter(guess -> linked.stream().noneMatch(text -> guess.moves(text).isEmpty()))
        .toList();
  }

  /** All the guesses, the commonest first. */
  public static List<GuessedNotation> in(List<Line> lines, int pegs) {
    List<LineText> sample = new ArrayList<>();
    for (int i = 0, tokens = 0; i < lines.size() && tokens < SAMPLE; i++) {
      sample.add(lines.get(i).text());
      tokens += sample.get(i).tokens.size();
    }
    Map<GuessedNotation, Tally> tallies = new LinkedHashMap<>();
    LinkedHashMultiset.create(sample).forEachEntry((line, times) -> tally(line, times, tallies));
    return tallies.entrySet().stream()
        .filter(each -> each.getValue().couldBeMoves(pegs))
        .sorted(comparingInt(each -> -each.getValue().sites))
        .flatMap(each -> guess(each.getKey(), sample).stream())
        .toList();
  }

  private static void tally(LineText line, int times, Map<GuessedNotation, Tally> tallies) {
    Tokens tokens = line.tokens;
    List<String> links = tokens.stream().limit(SAMPLE).map(GuessedNotation::linkOf).toList();
    for (GuessedNotation.Names names : GuessedNotation.Names.values()) {
      for (int from = 0; from < links.size(); from++) {
        Token source = tokens.get(from);
        // Two numbers with nothing between them are a known notation, or else a picture.
        int nearest = from + (source.is(Kind.NUMBER) ? 2 : 1);
        int farthest = names.fit(source) ? Math.min(links.size() - 1, from + MAX_LINK + 1) : from;
        for (int to = nearest; to <= farthest; to++) {
          if (names.fit(tokens.get(to))) {
            GuessedNotation notation =
                new GuessedNotation(
                    links.subList(from + 1, to), names, line.endsInColon(), null, "");
            tallies
                .computeIfAbsent(notation, any -> new Tally())
                .add(source.text(), tokens.get(to).text(), times);
          }
        }
      }
    }
  }

  private static Optional<GuessedNotation> guess(GuessedNotation pegsAlone, List<LineText> sample) {
    List<GuessedNotation.Site> sites =
        sample.stream().flatMap(line -> pegsAlone.sites(line).stream()).toList();
    boolean sharesPegs =
        sites.stream().anyMatch(site -> site.start() > site.from()); // as in "1,2,3"
    return sites.size() < MIN_SITES || sharesPegs
        ? Optional.empty()
        : Optional.of(pegsAlone.completed(diskPlace(sites), sites));
  }

  /** Beside the pegs, a number that does not count up is the disk. */
  private static GuessedNotation.@Nullable NumberPlace diskPlace(List<GuessedNotation.Site> sites) {
    for (GuessedNotation.Side side : GuessedNotation.Side.values()) {
      for (int rank = 0; rank < NUMBERS_ON_A_SIDE; rank++) {
        GuessedNotation.NumberPlace place = new GuessedNotation.NumberPlace(side, rank);
        List<Integer> numbers =
            sites.stream().map(site -> WrittenMove.valueOf(site.number(place))).toList();
        if (!numbers.contains(WrittenMove.ABSENT) && !StepLabel.countUp(numbers)) {
          return place;
        }
      }
    }
    return null;
  }
}
