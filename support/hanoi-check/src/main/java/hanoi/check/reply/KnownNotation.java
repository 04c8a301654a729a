package hanoi.check.reply;

import hanoi.check.event.Event;
import hanoi.check.event.Notation;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Tokens;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The notations of {@link MoveParser}, and the rows of a table under its header. */
public final class KnownNotation implements Notation {
  private final int pegs;
  private final IdentityHashMap<Tokens, List<WrittenMove>> parsed = new IdentityHashMap<>();
  private @Nullable TableHeader header;
  private boolean isInTable; // the latest move was a row

  public KnownNotation(int pegs) {
    this.pegs = pegs;
  }

  /** A header gives no event, and a row that cannot be read is broken. Null for any other line. */
  public @Nullable List<? extends Event> events(Line line) {
    TableHeader found = TableHeader.of(line);
    if (found != null) {
      header = found;
      return isInTable
          ? List.of(new Event.Text(line.number(), ""))
          : List.of(); // a second one is a heading
    }
    List<WrittenMove> moves = header == null ? List.of() : header.row(line);
    if (moves.isEmpty() && isRow(line)) {
      boolean isCut = !line.isEnded() && isInTable && header != null && !header.spans(line);
      return List.of(
          isCut ? new Event.CutOff(line.number()) : new Event.Broken(line.number(), line.text()));
    }
    if (!moves.isEmpty()) {
      isInTable = true;
      return moves;
    }
    moves = parse(line);
    isInTable &= moves.isEmpty();
    return moves.isEmpty() ? null : moves;
  }

  @Override
  public List<WrittenMove> moves(Line line) {
    List<WrittenMove> row = header == null ? List.of() : header.row(line);
    return !row.isEmpty() || isRow(line)
        ? row
        : MoveParser.parse(line.words(), line.number(), pegs);
  }

  /** Equal lines share their tokens, and so are parsed once. */
  private List<WrittenMove> parse(Line line) {
    List<WrittenMove> moves =
        parsed.computeIfAbsent(line.words(), words -> MoveParser.parse(words, 0, pegs));
    return moves.size() == 1
        ? List.of(moves.get(0).onLine(line.number()))
        : moves.stream().map(move -> move.onLine(line.number())).toList();
  }

  private boolean isRow(Line line) {
    Tokens words = line.words();
    boolean startsAsRow =
        words.size() > 1 && words.get(0).is(Kind.NUMBER) && words.get(1).is(Kind.COMMA);
    return header != null && (header.spans(line) || (isInTable && startsAsRow));
  }
}
