package hanoi.check.reply;

import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Token;
import hanoi.check.text.TokenCursor;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first row of a CSV file or a table, which says where the other rows hold what. Columns may
 * come in any order, and those of other names are ignored.
 */
record TableHeader(List<FieldParser.Role> roles, boolean hasCommas) {
  /** A title is a few words; more make a sentence. */
  private static final int MAX_TITLE = 6;

  private static final int MAX_COLUMNS = 80;

  static @Nullable TableHeader of(Line line) {
    boolean hasCommas = line.has(Kind.COMMA);
    if (!line.has(Kind.FROM)
        || !line.has(Kind.TO)
        || (!hasCommas && line.count(Kind.WORD, Kind.NUMBER, Kind.LETTER, Kind.NAME) > 0)) {
      return null;
    }
    List<Tokens> titles = cells(line, hasCommas, Integer.MAX_VALUE);
    List<FieldParser.Role> roles = titles.stream().map(FieldParser.Role::of).toList();
    boolean isTitled =
        titles.stream().allMatch(title -> title.size() <= MAX_TITLE && !isValue(title));
    boolean hasPegs = roles.contains(FieldParser.Role.FROM) && roles.contains(FieldParser.Role.TO);
    return isTitled && hasPegs && roles.size() <= MAX_COLUMNS
        ? new TableHeader(roles, hasCommas)
        : null;
  }

  /** The move in a row, if it has one. Further columns may hold commas of their own. */
  List<WrittenMove> row(Line line) {
    int used = roles.size();
    while (roles.get(used - 1) == FieldParser.Role.OTHER) {
      used--;
    }
    boolean endsLoosely = used < roles.size();
    List<Tokens> cells = cells(line, hasCommas, endsLoosely ? used : Integer.MAX_VALUE);
    Token from = value(FieldParser.Role.FROM, cells);
    Token to = value(FieldParser.Role.TO, cells);
    Token disk = value(FieldParser.Role.DISK, cells);
    Token step = value(FieldParser.Role.STEP, cells);
    if (from == null
        || to == null
        || from.is(Kind.NUMBER) != to.is(Kind.NUMBER)
        || (cells.size() != roles.size() && !endsLoosely)
        || (roles.contains(FieldParser.Role.DISK) && digits(disk).isEmpty())) {
      return List.of();
    }
    return List.of(
        new WrittenMove(
            line.number(), "csv", digits(step), "", digits(disk), from.text(), to.text()));
  }

  /** Whether a line is divided into these columns, and is not the row of the start position. */
  boolean spans(Line line) {
    List<Tokens> cells = cells(line, true, Integer.MAX_VALUE);
    return hasCommas
        && cells.size() == roles.size()
        && line.count(Kind.NUMBER) > 0
        && !digits(value(FieldParser.Role.STEP, cells)).equals("0");
  }

  private static String digits(@Nullable Token token) {
    return token != null && token.is(Kind.NUMBER) ? token.text() : "";
  }

  private @Nullable Token value(FieldParser.Role role, List<Tokens> cells) {
    int column = roles.indexOf(role);
    if (column < 0 || column >= cells.size()) {
      return null;
    }
    if (isValue(cells.get(column))) {
      return cells.get(column).get(0);
    }
    TokenCursor cell = new TokenCursor(cells.get(column));
    cell.skip(Kind.PEG, Kind.DISK, Kind.HASH);
    return cell.peek(0).isValue() && cell.at == cell.tokens.size() - 1 ? cell.peek(0) : null;
  }

  private static boolean isValue(Tokens cell) {
    return cell.size() == 1 && cell.get(0).isValue();
  }

  /** Commas outside brackets divide the cells. Without any, each token but "peg" is a cell. */
  private static List<Tokens> cells(Line line, boolean hasCommas, int wanted) {
    Tokens words = line.words();
    if (!hasCommas) {
      return IntStream.range(0, words.size())
          .filter(at -> !words.get(at).is(Kind.PEG))
          .mapToObj(at -> words.subList(at, at + 1))
          .toList();
    }
    List<Tokens> cells = new ArrayList<>();
    int begin = 0;
    for (int at = 0, depth = 0; at < words.size() && cells.size() < wanted; at++) {
      depth += words.get(at).is(Kind.OPEN) ? 1 : words.get(at).is(Kind.CLOSE) ? -1 : 0;
      if (depth <= 0 && words.get(at).is(Kind.COMMA)) {
        cells.add(words.subList(begin, at));
        begin = at + 1;
      }
    }
    if (cells.size() < wanted
        && (begin < words.size() || (begin > 0 && !words.get(begin - 1).is("|")))) {
      cells.add(words.subList(begin, words.size()));
    }
    return cells;
  }
}
