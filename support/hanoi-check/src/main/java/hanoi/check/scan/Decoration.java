package hanoi.check.scan;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.Omission;
import hanoi.check.event.WrittenMove;
import hanoi.check.reply.Remark;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what the lines between moves are: decoration, which gives no event, or else prose, a
 * count, a gap or a broken entry.
 */
final class Decoration {

  /** A longer line is a sentence, whatever pegs it names. */
  private static final int MAX_WORDS_OF_MOVE = 16;

  /**
   * Among fewer stretches, a line that comes twice is routine. Among more it may be "Try again".
   */
  private static final int FEW_STRETCHES = 5;

  /** The lines that are not blank between two others that gave events, or at an end of the text. */
  private static final class Stretch {
    final @Nullable Line before;
    @Nullable Line after;
    final List<Line> lines = new ArrayList<>();
    boolean hasPicture;

    Stretch(@Nullable Line before) {
      this.before = before;
    }

    boolean isEmpty() {
      return lines.isEmpty() && !hasPicture;
    }

    boolean isBetweenMoves() {
      return before != null && after != null && before.isMoves() && after.isMoves();
    }
  }

  private final int pegs;
  private final boolean isPatternGiven;
  private final boolean breaksOff; // the text stops within its last line
  private final List<Stretch> stretches = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();

  private Decoration(List<Line> lines, int pegs, boolean isPatternGiven, boolean breaksOff) {
    this.pegs = pegs;
    this.isPatternGiven = isPatternGiven;
    this.breaksOff =
        breaksOff && !lines.isEmpty() && !NonMoveLine.isBlank(lines.get(lines.size() - 1).words());
    Stretch stretch = new Stretch(null);
    for (Line line : lines) {
      if (line.isPicture()) {
        stretch.hasPicture = true;
      } else if (!line.isUnknown()) {
        stretch.after = line;
        stretches.add(stretch);
        stretch = new Stretch(line);
      } else if (!NonMoveLine.isBlank(line.words())) {
        stretch.lines.add(line);
      }
    }
    stretches.add(stretch);
  }

  /** All the events of a text, in order. */
  static List<Event> events(List<Line> lines, int pegs, boolean isPatternGiven, boolean breaksOff) {
    Decoration decoration = new Decoration(lines, pegs, isPatternGiven, breaksOff);
    decoration.dropRoutineLines();
    for (int i = 0; i < decoration.stretches.size(); i++) {
      decoration.addEvents(i);
    }
    return decoration.events;
  }

  /**
   * A line such as "count: 4" is part of the printout if its words come with two moves in five.
   * That is below a half, since a recursion's base case or trace comes with every other move.
   */
  private void dropRoutineLines() {
    List<Stretch> between = stretches.stream().filter(Stretch::isBetweenMoves).toList();
    int least = between.size() < FEW_STRETCHES ? 2 : 3;
    int needed = Math.max(least, 2 * between.size() / 5);
    if (between.stream().filter(stretch -> !stretch.lines.isEmpty()).count() < needed) {
      return;
    }
    Multiset<String> wordings = HashMultiset.create();
    between.forEach(
        stretch ->
            wordings.addAll(
                stretch.lines.stream().map(line -> line.words().wording()).collect(toSet())));
    stretches.forEach(
        stretch ->
            stretch.lines.removeIf(line -> wordings.count(line.words().wording()) >= needed));
  }

  /**
   * Whether a stretch only tells of the move before it. That is so if at least three moves in a row
   * have such text, and this move has no more of it than a neighbour.
   */
  private boolean isNarration(int index) {
    Stretch stretch = stretches.get(index);
    if (!stretch.isBetweenMoves()) {
      return stretch.after == null
          && index > 1
          && stretches.get(index - 1).isBetweenMoves()
          && isNarration(index - 1);
    }
    int longestBeside = -1;
    for (Stretch beside : List.of(stretches.get(index - 1), stretches.get(index + 1))) {
      if (beside.isBetweenMoves()) {
        if (beside.isEmpty()) {
          return false;
        }
        longestBeside = Math.max(longestBeside, beside.lines.size());
      }
    }
    int first = index;
    int last = index;
    while (first > 0 && index - first < 2 && !stretches.get(first - 1).isEmpty()) {
      first--;
    }
    while (last + 1 < stretches.size() && last - index < 2 && !stretches.get(last + 1).isEmpty()) {
      last++;
    }
    return last - first >= 2 && stretch.lines.size() <= longestBeside;
  }

  private void addEvents(int index) {
    Stretch stretch = stretches.get(index);
    if (isCutMove(stretch)) {
      events.add(new Event.CutOff(stretch.lines.get(0).number()));
    } else if (!stretch.lines.isEmpty()) {
      addLines(stretch, isNarration(index));
    }
    if (stretch.after != null) {
      events.addAll(stretch.after.events());
    }
  }

  private void addLines(Stretch stretch, boolean isNarration) {
    List<NonMoveLine> kinds =
        stretch.lines.stream().map(line -> NonMoveLine.of(line.words())).toList();
    boolean isGarbled = !isNarration && !isPatternGiven && isGarbled(stretch, kinds);
    for (int i = 0; i < kinds.size(); i++) {
      Line line = stretch.lines.get(i);
      NonMoveLine kind = kinds.get(i);
      Omission omission = stretch.before == null ? Omission.NONE : Omission.in(line.words().text());
      if (omission != Omission.NONE) {
        events.add(new Event.Gap(line.number(), omission));
      }
      if (omission.compareTo(Omission.LIKELY) >= 0) {
        continue;
      }
      boolean isNearMiss =
          (i == 0 && resembles(line, stretch.before))
              || (i == kinds.size() - 1 && resembles(line, stretch.after));
      if (omission == Omission.NONE && (isGarbled || isNearMiss)) {
        events.add(new Event.Broken(line.number(), line.words().text()));
      } else if (kind == NonMoveLine.COUNT) {
        events.add(new Event.Count(line.number(), line.words().get(0).text()));
      } else if (!isNarration) {
        boolean isSuspect =
            kind == NonMoveLine.DAMAGED
                || (!NonMoveLine.isHeading(line.words()) && Remark.holdsRoute(line.words()));
        events.add(
            new Event.Text(line.number(), isSuspect && !isPatternGiven ? line.words().text() : ""));
      }
    }
  }

  /** Whether the stretch stands where moves would, and has nothing to show that it is prose. */
  private boolean isGarbled(Stretch stretch, List<NonMoveLine> kinds) {
    if (stretch.before == null || !stretch.before.isMoves()) {
      return false;
    }
    Line first = stretch.lines.get(0);
    if (stretch.isBetweenMoves()
        && kinds.size() == 1
        && !stretch.hasPicture
        && (kinds.get(0) == NonMoveLine.COUNT || couldBeMove(first, stretch.before.firstMove()))) {
      return true;
    }
    // Garbled lines come in groups. After the first, a line is prose only if it ends in ':' or '.',
    // or names no peg.
    return kinds.get(0) == NonMoveLine.DAMAGED
        && IntStream.range(1, kinds.size())
            .allMatch(i -> kinds.get(i) != NonMoveLine.PROSE || !endsAsProse(stretch.lines.get(i)));
  }

  private static boolean endsAsProse(Line line) {
    return line.words().last().isAny(Kind.COLON, Kind.STOP)
        || line.words().count(Token::isValue) == 0
        || NonMoveLine.isHeading(line.words());
  }

  /** It names two pegs, as a move in an unknown wording would, or has a word for its second peg. */
  private boolean couldBeMove(Line line, WrittenMove before) {
    long names =
        line.words().stream()
            .filter(token -> couldBePeg(token, before.from()))
            .map(Token::text)
            .distinct()
            .count();
    boolean isHalfPair =
        couldBePeg(line.words().get(0), before.from())
            && line.words().count(token -> token.isValue() || token.kind().isWord()) == 2;
    return (names >= 2 || isHalfPair)
        && line.words().size() <= MAX_WORDS_OF_MOVE
        && !NonMoveLine.isHeading(line.words())
        && !NonMoveLine.isStatement(line.words());
  }

  /** Whether a token is written as a peg of the answer is: a small number, a capital, and so on. */
  private boolean couldBePeg(Token token, String peg) {
    return token.couldVary()
        && !WrittenMove.isBeyond(token.text(), pegs)
        && Character.getType(token.text().charAt(0)) == Character.getType(peg.charAt(0))
        && (token.text().length() == 1) == (peg.length() == 1);
  }

  private static boolean resembles(Line line, @Nullable Line beside) {
    return beside != null && beside.isMoves() && NonMoveLine.resembles(line.words(), beside);
  }

  /** A last number that is the number of the moves is their count, and not the start of another. */
  private boolean isCutMove(Stretch stretch) {
    Line last = stretch.before;
    if (!breaksOff || stretch.after != null || stretch.lines.size() != 1 || last == null) {
      return false;
    }
    Tokens words = stretch.lines.get(0).words();
    return last.isMoves()
        && NonMoveLine.startsLike(words, last.words())
        && !words.text().equals("" + events.stream().filter(WrittenMove.class::isInstance).count());
  }
}
