package hanoi.check.forms;

import hanoi.check.guessing.GuessedNotation;
import hanoi.check.guessing.WordingGuesser;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.GivenPattern;
import hanoi.check.notation.Line;
import hanoi.check.notation.Notation;
import hanoi.io.format.MovePattern;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Lines that hold moves in the same wording again and again, as a program prints them.
 *
 * <pre>
 * Move disk 1 from A to C
 * Move disk 2 from A to B
 * </pre>
 *
 * <p>The wording is the user's pattern, if there is one. Otherwise it is a known notation, or a
 * guessed wording if that gets further. If the text has no moves in any of those, its lines are
 * tried as {@link Sentences}.
 */
final class RepeatedLines implements Form {
  /** With fewer legal moves than this, a guess may just be lucky. */
  private static final int MIN_LEGAL_MOVES = 3;

  /** A reading with this many legal moves has found the text's wording, so none is guessed. */
  private static final int CONVINCING_MOVES = 7;

  @Override
  public List<Candidate> find(AnswerText text, List<Candidate> earlier, Replayer replayer) {
    if (earlier.stream().anyMatch(each -> each.origin() == Candidate.Origin.POSITIONS)) {
      return List.of();
    }
    Replayer named = replayer.usingNamesOf(text.longestList());
    BitSet taken = linesOfSteps(earlier);
    List<Line> lines = text.lines.stream().filter(line -> !taken.get(line.index())).toList();
    BiFunction<Notation, Candidate.Origin, List<Candidate>> read =
        (notation, origin) ->
            Runs.of(text, taken, notation.entriesIn(lines), origin, notation, named);

    MovePattern pattern = replayer.options().pattern();
    if (pattern != null) {
      return read.apply(
          new GivenPattern(pattern, replayer.options().pegNames()), Candidate.Origin.GIVEN_WORDING);
    }
    KnownNotations known = new KnownNotations(text, lines);
    List<Candidate> best =
        Runs.of(text, taken, known.entries(), Candidate.Origin.KNOWN_WORDING, known, named);
    if (!text.lists.isEmpty()
        || Stream.concat(earlier.stream(), best.stream())
            .anyMatch(each -> each.solves() || each.legalMoves() >= CONVINCING_MOVES)) {
      return best;
    }
    for (GuessedNotation guess :
        WordingGuesser.guessesBeyond(known.entries(), lines, replayer.puzzle().pegs())) {
      List<Candidate> guessed = read.apply(guess, Candidate.Origin.GUESSED_WORDING);
      boolean isWorthTrying = earlier.isEmpty() || guessed.stream().anyMatch(Candidate::solves);
      best = isWorthTrying && isBetter(guessed, best) ? guessed : best;
    }
    if (!earlier.isEmpty() || !best.isEmpty()) {
      return best;
    }
    return Sentences.all(replayer.puzzle()).stream()
        .map(sentences -> read.apply(sentences, Candidate.Origin.GUESSED_WORDING))
        .filter(found -> found.stream().anyMatch(each -> Sentences.areBelieved(each, text)))
        .findFirst()
        .orElse(List.of());
  }

  /** From the first line of each attempt at numbered steps to its last. */
  private static BitSet linesOfSteps(List<Candidate> earlier) {
    BitSet taken = new BitSet();
    for (Candidate each : earlier) {
      if (each.origin() == Candidate.Origin.STEPS) {
        BitSet own = Candidate.linesOf(List.of(each));
        taken.set(own.nextSetBit(0), own.length());
      }
    }
    return taken;
  }

  /**
   * A guess needs pegs with an evident order. It must then get further than the best reading so
   * far. To replace a known notation, it must get further than it could by chance.
   */
  private static boolean isBetter(List<Candidate> guessed, List<Candidate> best) {
    return guessed.stream()
        .filter(guess -> guess.naming().isEvident)
        .max(Candidate.BY_PROGRESS)
        .filter(
            guess ->
                best.stream().allMatch(other -> Candidate.BY_PROGRESS.compare(guess, other) > 0))
        .filter(
            guess ->
                guess.solves()
                    || guess.legalMoves() >= MIN_LEGAL_MOVES
                    || best.stream().allMatch(Candidate::isGuessed))
        .isPresent();
  }
}
