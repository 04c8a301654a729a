package hanoi.check.notation;

import com.google.common.base.CharMatcher;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The header of a table or a CSV file, which says where its rows hold what. Columns may come in any
 * order, and those with other titles are ignored.
 */
public final class TableHeader {
  /** A title is a few words; more make a sentence. */
  private static final int MAX_TITLE = 6;

  private static final int MAX_COLUMNS = 80;

  private final List<Tokens> titles;
  private final List<FieldRole> roles;
  private final Predicate<Token> isBorder; // between two cells

  private TableHeader(Tokens line, Predicate<Token> isBorder) {
    this.isBorder = isBorder;
    titles = cells(line);
    roles = titles.stream().map(FieldRole::of).toList();
  }

  /** The first line of a table that is drawn with bars. */
  public static TableHeader withBars(Tokens line) {
    return new TableHeader(line, token -> token.is("|"));
  }

  /** A header such as "disk,from,to", perhaps behind a prompt; or null if the line is none. */
  public static @Nullable TableHeader withPegColumns(Tokens line) {
    if (!line.has(Kind.FROM) || !line.has(Kind.TO)) {
      return null;
    }
    Tokens words = line.afterPrompt();
    if (!words.has(Kind.COMMA)
        && words.has(Kind.WORD, Kind.NUMBER, Kind.LETTER, Kind.NAME, Kind.ARROW)) {
      return null;
    }
    TableHeader header = new TableHeader(words, token -> token.is(Kind.COMMA));
    boolean isHeader =
        Collections.frequency(header.roles, FieldRole.FROM) == 1
            && Collections.frequency(header.roles, FieldRole.TO) == 1
            && header.roles.size() <= MAX_COLUMNS
            && header.titles.stream()
                .allMatch(
                    title ->
                        title.size() <= MAX_TITLE
                            && (title.size() > 1 || !title.peek(0).isValue()));
    return isHeader ? header : null;
  }

  /** Whether the first column could count the steps, and does not hold a disk or a peg. */
  public boolean mayStartWithSteps() {
    return !roles.isEmpty() && (roles.get(0) == FieldRole.STEP || roles.get(0) == FieldRole.OTHER);
  }

  /** The steps in a row. Each column with the same title as the first starts another. */
  public List<StepText> steps(Line row) {
    List<Tokens> cells = cells(row.tokens());
    List<StepText> steps = new ArrayList<>();
    for (int start = 0, end = 1; start < cells.size(); end++) {
      if (end == cells.size() || (end < titles.size() && isTitledLikeFirst(end))) {
        Tokens first = cells.get(start);
        if (first.count(Kind.NUMBER) == 1 && !first.has(Kind.WORD, Kind.DISK)) {
          String digits = CharMatcher.inRange('0', '9').retainFrom(first.text());
          steps.add(step(WrittenMove.valueOf(digits), row, cells, start + 1, end));
        }
        start = end;
      }
    }
    return steps;
  }

  private boolean isTitledLikeFirst(int column) {
    return titles.get(column).text().equals(titles.get(0).text());
  }

  /** The move is in the columns From and To, or else in the first cell that could hold one. */
  private StepText step(int number, Line row, List<Tokens> cells, int start, int end) {
    Map<FieldRole, Tokens> byRole = new EnumMap<>(FieldRole.class);
    Tokens move = null;
    for (int column = start; column < end; column++) {
      FieldRole role = column < roles.size() ? roles.get(column) : FieldRole.OTHER;
      Tokens cell = cells.get(column);
      byRole.putIfAbsent(role, cell);
      boolean isLinked = cell.has(Kind.ARROW, Kind.TO) && cell.size() > 1;
      move = move == null && isLinked ? cell : move;
    }
    Tokens none = row.tokens().subList(0, 0);
    String disk = DiskName.inCell(byRole.getOrDefault(FieldRole.DISK, none));
    if (byRole.containsKey(FieldRole.TO)) {
      move = Tokens.fromTo(byRole.getOrDefault(FieldRole.FROM, none), byRole.get(FieldRole.TO));
    }
    Tokens words =
        move != null
            ? move
            : byRole.getOrDefault(FieldRole.STEP, byRole.getOrDefault(FieldRole.OTHER, none));
    return new StepText(number, row, words, disk, byRole.containsKey(FieldRole.STEP));
  }

  /** The move in a row that has no step's number. An ignored last column may hold commas. */
  public List<WrittenMove> moves(Tokens row) {
    List<Tokens> cells = cells(row);
    Token from = peg(FieldRole.FROM, cells);
    Token to = peg(FieldRole.TO, cells);
    if (from == null
        || to == null
        || from.is(Kind.NUMBER) != to.is(Kind.NUMBER)
        || (cells.size() != roles.size() && Last.of(roles) != FieldRole.OTHER)) {
      return List.of();
    }
    int column = roles.indexOf(FieldRole.DISK);
    String disk = column < 0 || column >= cells.size() ? "" : DiskName.inCell(cells.get(column));
    return column >= 0 && disk.isEmpty()
        ? List.of()
        : List.of(WrittenMove.named("csv", disk, from.text(), to.text()));
  }

  /**
   * The peg in a row's From or To cell, or null. A cell that repeats a title gives none: above rows
   * such as "src aux", the line "src dst" may have been a move and no header.
   */
  private @Nullable Token peg(FieldRole role, List<Tokens> cells) {
    int column = roles.indexOf(role);
    if (column < 0 || column >= cells.size()) {
      return null;
    }
    Tokens cell = cells.get(column);
    Token peg = cell.last();
    boolean isAlone = cell.count(Kind.PEG, Kind.HASH) == cell.size() - 1;
    boolean isTitle =
        !peg.isValue() && titles.stream().anyMatch(title -> title.last().is(peg.text()));
    return isAlone && peg.couldBePeg() && !isTitle ? peg : null;
  }

  /** Borders outside brackets divide the cells. Without any, each token but "peg" is a cell. */
  private List<Tokens> cells(Tokens line) {
    boolean hasBorders = line.has(Kind.COMMA);
    List<Tokens> cells = new ArrayList<>();
    int begin = line.peek(0).is("|") ? 1 : 0;
    for (int at = begin, depth = 0; at < line.size(); at++) {
      Token token = line.get(at);
      depth += token.nesting();
      if (hasBorders ? depth <= 0 && isBorder.test(token) : !token.is(Kind.PEG)) {
        cells.add(hasBorders ? line.subList(begin, at) : line.subList(at, at + 1));
        begin = at + 1;
      }
    }
    if (hasBorders && !line.last().is("|")) {
      cells.add(line.from(begin));
    }
    return cells;
  }
}
