package hanoi.check.forms;

import com.google.common.collect.Lists;
import hanoi.check.notation.AnswerText;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineText;
import hanoi.check.notation.Notation;
import hanoi.check.notation.Routes;
import hanoi.check.notation.StepLabel;
import hanoi.check.notation.TableHeader;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The moves that some lines hold in a known notation. A line counts if it is a row under a header
 * such as "disk,from,to", or if moves fill it. The first move may also follow a prompt.
 */
final class KnownNotations implements Notation {
  /**
   * Many programs draw the pegs between moves. So if this many moves have "to" or an arrow, a line
   * of bare numbers such as "3 2" is taken as part of a drawing.
   */
  private static final int MIN_LINKED_MOVES = 3;

  private @Nullable TableHeader header;
  private final boolean areBareLinesDrawings;
  private final boolean areNumbersSteps;
  private final List<Entry> entries = new ArrayList<>();

  KnownNotations(AnswerText text, List<Line> lines) {
    List<Entry> all = new ArrayList<>();
    // Each distinct line is read once, until a table's header changes what its rows mean.
    Map<LineText, List<WrittenMove>> underHeader = new HashMap<>();
    for (Line line : lines) {
      List<WrittenMove> moves = underHeader.get(line.text());
      if (moves == null && takeHeader(line.text())) {
        underHeader.clear();
        continue;
      }
      for (WrittenMove move :
          moves != null ? moves : underHeader.computeIfAbsent(line.text(), this::written)) {
        all.add(new Entry(move, line));
      }
    }
    all.removeIf(entry -> text.isTitleOfNextMove(entry.line()));
    all.addAll(0, behindPrompt(text, lines, all));
    areBareLinesDrawings =
        all.stream().filter(entry -> !entry.move().isBare()).count() >= MIN_LINKED_MOVES;
    // "1: [3, 2]" could be a move, but not in a text that also has "2: []".
    boolean drawsStacks =
        underHeader.entrySet().stream()
            .anyMatch(
                each -> each.getValue().isEmpty() && Routes.headsStack(each.getKey().tokens, 0));
    int announced = areBareLinesDrawings ? answerAfterLinkedMoves(text, all) : -1;
    all.removeIf(
        entry ->
            entry.move().isBare()
                && (entry.line().index() < announced
                    || (drawsStacks && Routes.headsStack(entry.line().tokens(), 0))));
    List<Integer> numbers =
        all.stream()
            .map(Entry::move)
            .filter(WrittenMove::diskMayBeStep)
            .map(move -> WrittenMove.valueOf(move.disk()))
            .toList();
    areNumbersSteps = StepLabel.countUp(numbers);
    for (Entry entry : all) {
      if (entries.isEmpty() || !isEcho(entry, Last.of(entries))) {
        entries.add(
            areNumbersSteps
                ? new Entry(withoutStep(entry.move()), entry.line(), entry.followsPrompt())
                : entry);
      }
    }
  }

  /**
   * The index of a line such as "Final answer:" that follows the last move with "to" or an arrow.
   * Bare numbers after that line are moves, and no drawing.
   */
  private static int answerAfterLinkedMoves(AnswerText text, List<Entry> all) {
    Entry last =
        Lists.reverse(all).stream()
            .filter(entry -> !entry.move().isBare())
            .findFirst()
            .orElseThrow();
    return text.between(last.line().index(), text.lines.size()).stream()
        .filter(line -> line.text().saysAnswer())
        .mapToInt(Line::index)
        .findFirst()
        .orElse(Integer.MAX_VALUE);
  }

  List<Entry> entries() {
    return entries;
  }

  /** Reads a further line as the earlier ones were read. */
  @Override
  public List<WrittenMove> moves(LineText line) {
    if (takeHeader(line)) {
      return List.of();
    }
    return written(line).stream()
        .filter(move -> !(areBareLinesDrawings && move.isBare()))
        .map(move -> areNumbersSteps ? withoutStep(move) : move)
        .toList();
  }

  private static WrittenMove withoutStep(WrittenMove move) {
    return move.diskMayBeStep() ? move.withDisk("") : move;
  }

  private boolean takeHeader(LineText line) {
    TableHeader found = TableHeader.withPegColumns(line.tokens);
    if (found == null
        && line.tokens.peek(0).is("|")
        && line.tokens.has(Kind.DISKS, Kind.MOVES)
        && !line.tokens.has(Kind.NUMBER)) {
      found =
          TableHeader.withBars(line.tokens); // "| Disks | Moves |" heads counts, which are no moves
    }
    header = found == null ? header : found;
    return found != null;
  }

  /**
   * The moves on a line. Under a table's header, a damaged row such as "2,1" gives none, although
   * it would be a move elsewhere.
   */
  private List<WrittenMove> written(LineText line) {
    List<WrittenMove> row = header == null ? List.of() : header.moves(line.tokens);
    int first = line.tokens.peek(0).is("|") ? 1 : 0;
    boolean startsAsRow =
        header != null
            && line.tokens.peek(first).isValue()
            && line.tokens.peek(first + 1).is(Kind.COMMA);
    return !row.isEmpty() || startsAsRow ? row : line.knownMoves();
  }

  /**
   * The first move of a program that asks for its input, as in "How many disks? A -> C". Such a
   * line must stand just before the other moves, or be the only line with a move.
   */
  private static List<Entry> behindPrompt(AnswerText text, List<Line> lines, List<Entry> moves) {
    List<Line> prompts = List.of();
    if (!moves.isEmpty()) {
      int first = moves.get(0).line().index();
      prompts =
          Lists.reverse(lines).stream()
              .filter(line -> line.index() < first && !line.text().isDivider())
              .limit(1)
              .toList();
    } else if (text.lists.isEmpty() && lines.size() == text.lines.size()) {
      prompts =
          lines.stream()
              .filter(line -> !line.text().movesBehindPrompt().isEmpty())
              .limit(2)
              .toList();
    }
    if (prompts.size() != 1) {
      return List.of();
    }
    Line line = prompts.get(0);
    List<WrittenMove> behind = line.text().movesBehindPrompt();
    return behind.isEmpty() || recurs(line, text)
        ? List.of()
        : behind.stream().map(move -> new Entry(move, line, true)).toList();
  }

  /**
   * Whether later lines have the same words. A real prompt comes once, whereas "Solving for 2: A ->
   * B" is a program's log of its calls.
   */
  private static boolean recurs(Line prompt, AnswerText all) {
    return all.between(prompt.index(), all.lines.size()).stream()
        .map(Line::text)
        .anyMatch(
            text ->
                text.knownMoves().isEmpty()
                    && text.wording().equals(prompt.text().wording())
                    && !text.movesBehindPrompt().isEmpty());
  }

  /** Some replies say a move twice: in words, and then as "[1, 0, 2]". */
  private static boolean isEcho(Entry entry, Entry before) {
    WrittenMove said = before.move();
    return entry.move().isBare()
        && !said.isBare()
        && entry.line().tokens().has(Kind.OPEN)
        && entry.move().hasPegs(said.from(), said.to())
        && entry.move().disk().equals(said.disk());
  }
}
