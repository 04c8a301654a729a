package hanoi.check.forms;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.Notation;
import hanoi.check.notation.Passage;
import hanoi.check.notation.StepText;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Sorts numbered steps into attempts at a solution. Only steps that hold a move count. Step 1
 * starts a new attempt, and any other number that comes again replaces the earlier step. An attempt
 * is replayed as far as the first gap in its numbers.
 */
final class Attempts {
  /** The steps of one attempt by their numbers, and those that have been replaced. */
  private static final class Attempt {
    final NavigableMap<Integer, List<Entry>> steps = new TreeMap<>();
    final List<Entry> replaced = new ArrayList<>();
    final Map<Integer, Line> withoutMove = new HashMap<>();
    int latestNumber;
  }

  private final AnswerText text;
  private final Replayer replayer;
  private final Notation notation;
  private final List<Attempt> attempts = new ArrayList<>();
  private final List<Entry> inWrittenOrder = new ArrayList<>();

  Attempts(AnswerText text, Replayer replayer, Notation notation) {
    this.text = text;
    this.replayer = replayer;
    this.notation = notation;
  }

  /**
   * Sorts the steps into attempts, and replays each. There are none if the numbers in front of the
   * lines turn out to be disks and not steps.
   */
  List<Candidate> replayAll(List<StepText> steps, Function<StepText, List<WrittenMove>> reader) {
    List<Integer> numbers = new ArrayList<>();
    int nextInOtherList = -1; // a numbered list of rules or of phases goes on with this number
    for (StepText step : steps) {
      List<Entry> moves =
          reader.apply(step).stream().map(move -> new Entry(move, step.line())).toList();
      if (!moves.isEmpty()) {
        numbers.add(step.number());
      }
      boolean isTaken = !moves.isEmpty() && take(step, moves, step.number() == nextInOtherList);
      nextInOtherList = isTaken ? -1 : step.number() + 1;
      if (moves.isEmpty() && !attempts.isEmpty()) {
        Last.of(attempts).withoutMove.putIfAbsent(step.number(), step.line());
      }
    }
    if (attempts.isEmpty() || !couldBeSteps(numbers)) {
      return List.of();
    }
    List<Candidate> found = attempts.stream().map(this::replay).toList();
    return allInWrittenOrder(found)
        .map(List::of)
        .orElseGet(() -> found.stream().filter(this::holdsItsOwnMoves).toList());
  }

  /**
   * The numbers of steps mostly go up by one, or else always go up. The numbers of disks go 1, 2,
   * 1, 3, 1, 2, 1.
   */
  private static boolean couldBeSteps(List<Integer> numbers) {
    long byOne =
        IntStream.range(1, numbers.size())
            .filter(i -> numbers.get(i) == numbers.get(i - 1) + 1)
            .count();
    return 2 * byOne >= numbers.size()
        || Comparators.isInStrictOrder(numbers, Comparator.naturalOrder());
  }

  /**
   * Adds a step to the latest attempt, or starts a new attempt with it. Returns false if the step
   * is ignored.
   *
   * @param mayBeOfOtherList whether its number goes on from a numbered line that was no step
   */
  private boolean take(StepText step, List<Entry> moves, boolean mayBeOfOtherList) {
    int number = step.number();
    Attempt attempt = attempts.isEmpty() ? null : Last.of(attempts);
    boolean goesOn = attempt != null && number == attempt.latestNumber + 1;
    if (number <= 1 && !goesOn) {
      attempt = new Attempt();
      attempts.add(attempt);
    }
    if (attempt == null) {
      return false;
    }
    List<Entry> earlier = attempt.steps.getOrDefault(number, List.of());
    if (!earlier.isEmpty()
        && !goesOn
        && (mayBeOfOtherList || isRecalled(earlier.get(0), moves.get(0)))) {
      return false;
    }
    attempt.replaced.addAll(earlier);
    attempt.steps.put(number, moves);
    attempt.latestNumber = number;
    inWrittenOrder.addAll(moves);
    return true;
  }

  /**
   * A summary such as "Move 4: the largest disk goes to C" recalls a step, and replaces nothing.
   */
  private static boolean isRecalled(Entry step, Entry again) {
    return again.move().to().equalsIgnoreCase(step.move().to())
        && !again.line().tokens().get(0).isLike(step.line().tokens().get(0));
  }

  /**
   * Replays an attempt. If the writer went back to redo a step, higher steps may be left over from
   * the first try. They are dropped if the puzzle is solved without them.
   */
  private Candidate replay(Attempt attempt) {
    NavigableMap<Integer, List<Entry>> redone = attempt.steps.headMap(attempt.latestNumber, true);
    if (!attempt.replaced.isEmpty() && redone.size() < attempt.steps.size()) {
      Candidate shorter = replay(attempt, redone);
      if (shorter.solves()) {
        attempt
            .steps
            .tailMap(attempt.latestNumber, false)
            .values()
            .forEach(attempt.replaced::addAll);
        return shorter;
      }
    }
    return replay(attempt, attempt.steps);
  }

  private Candidate replay(Attempt attempt, NavigableMap<Integer, List<Entry>> steps) {
    List<Entry> entries = new ArrayList<>();
    int missing = steps.firstKey();
    while (steps.containsKey(missing)) {
      entries.addAll(steps.get(missing++));
    }
    List<Entry> beyond =
        ImmutableList.copyOf(Iterables.concat(steps.tailMap(missing - 1, false).values()));
    Line unread = attempt.withoutMove.get(missing);
    Passage passage =
        new Passage(entries.get(0).line(), entries, Passage.End.COMPLETE, null, beyond);
    if (!beyond.isEmpty()) {
      passage =
          unread == null || unread.tokens().has(Kind.ELLIPSIS)
              ? passage.ending(Passage.End.GAP, beyond.get(0).line())
              : passage.ending(Passage.End.BROKEN, unread);
    } else if (unread != null && unread.index() <= passage.endIndex()) {
      passage = passage.ending(Passage.End.BROKEN, unread); // a cell of a table in two columns
    } else {
      passage = Endings.after(passage, text, endOfSearch(passage), false);
    }
    return replayer
        .replay(passage, Candidate.Origin.STEPS, notation)
        .withReplaced(attempt.replaced);
  }

  /**
   * The index of the line up to which the text after an attempt is searched for "..." or half a
   * move. Only the last attempt can break off, so for an earlier one no text is searched.
   */
  private int endOfSearch(Passage passage) {
    boolean isLast =
        passage.start().equals(Last.of(attempts).steps.firstEntry().getValue().get(0).line());
    return isLast ? text.lines.size() : passage.endIndex() + 1;
  }

  /**
   * Some answers number each phase from 1, and some programs miscount. So all the steps count as
   * they are written if that solves the puzzle and no attempt does. Under {@code --strict} they
   * count even if they do not solve it, unless an attempt has a gap or breaks off.
   */
  private Optional<Candidate> allInWrittenOrder(List<Candidate> found) {
    boolean isStrict = replayer.options().isStrict();
    boolean hasOtherOrder =
        found.size() > 1 || found.get(0).entries().size() < inWrittenOrder.size();
    if (!hasOtherOrder
        || found.stream()
            .anyMatch(
                each ->
                    each.passage().end() == Passage.End.BROKEN
                        || (isStrict ? each.passage().stop() != null : each.solves()))) {
      return Optional.empty();
    }
    return Optional.of(
            replayer.replay(Passage.of(inWrittenOrder), Candidate.Origin.STEPS, notation))
        .filter(all -> isStrict || all.solves());
  }

  /**
   * False if more moves stand between the steps than in them. Such steps are only headings, as in
   * "Step 1: A to B, as follows".
   */
  private boolean holdsItsOwnMoves(Candidate attempt) {
    BitSet own = Candidate.linesOf(List.of(attempt));
    long movesBetween =
        text.between(own.nextSetBit(0), own.length()).stream()
            .filter(line -> !own.get(line.index()))
            .filter(line -> line.text().knownMoves().stream().anyMatch(move -> !move.isBare()))
            .count();
    return movesBetween <= attempt.moves().size();
  }
}
