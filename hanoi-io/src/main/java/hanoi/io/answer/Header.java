package hanoi.io.answer;

import hanoi.io.answer.Shape.Kind;
import hanoi.io.answer.Shape.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first row of a CSV file or a table, which says where the other rows hold what. Columns may
 * come in any order, and those of other names are ignored.
 *
 * @param columns how many there are
 * @param disk the column of the disk, or -1
 */
record Header(int columns, int disk, int from, int to) {
  private static final Pattern DISK_TITLE = Pattern.compile("d[w#v]?");
  private static final Pattern FROM_TITLE = Pattern.compile("p?f{1,2}p?");
  private static final Pattern TO_TITLE = Pattern.compile("p?t{1,2}p?");
  private static final Pattern DISK_CELL = Pattern.compile("d?#?n");
  private static final Pattern PEG_CELL = Pattern.compile("p?#?[nl]");

  /** A title is a few words; more make a sentence. */
  private static final int MAX_TITLE = 4;

  /** A cell's symbols, and the index of the last of them in the line. */
  private record Cell(String symbols, int last) {}

  static @Nullable Header of(String symbols) {
    boolean isSentence = symbols.indexOf(',') < 0 && symbols.indexOf('w') >= 0;
    if (isSentence || symbols.indexOf('f') < 0 || symbols.indexOf('n') >= 0) {
      return null;
    }
    List<Cell> cells = cells(symbols);
    int from = find(FROM_TITLE, cells);
    int to = find(TO_TITLE, cells);
    boolean titled =
        cells.stream().allMatch(c -> c.symbols.length() <= MAX_TITLE && !c.symbols.equals("l"));
    return from < 0 || to < 0 || !titled
        ? null
        : new Header(cells.size(), find(DISK_TITLE, cells), from, to);
  }

  /** The move in a row, if the row fits. */
  @Nullable Shape row(String symbols) {
    List<Cell> cells = cells(symbols);
    if (cells.size() != columns
        || !PEG_CELL.matcher(cells.get(from).symbols).matches()
        || !PEG_CELL.matcher(cells.get(to).symbols).matches()
        || symbols.charAt(cells.get(from).last) != symbols.charAt(cells.get(to).last)
        || (disk >= 0 && !DISK_CELL.matcher(cells.get(disk).symbols).matches())) {
      return null;
    }
    int diskSlot = disk < 0 ? -1 : cells.get(disk).last;
    Slots slots = new Slots(diskSlot, false, cells.get(from).last, cells.get(to).last);
    return new Shape(Kind.MOVES, List.of(slots), "csv", false);
  }

  /** Whether a line has commas that divide it into these columns. */
  boolean spans(String symbols) {
    return symbols.indexOf(',') >= 0 && cells(symbols).size() == columns;
  }

  /** Commas divide the cells. Without any, each symbol but "peg" is a cell. */
  private static List<Cell> cells(String symbols) {
    List<Cell> cells = new ArrayList<>();
    boolean hasCommas = symbols.indexOf(',') >= 0;
    for (int begin = 0; begin < symbols.length(); ) {
      int comma = symbols.indexOf(',', begin);
      int end = !hasCommas ? begin + 1 : comma < 0 ? symbols.length() : comma;
      if (hasCommas || symbols.charAt(begin) != 'p') {
        cells.add(new Cell(symbols.substring(begin, end), end - 1));
      }
      begin = hasCommas ? end + 1 : end;
    }
    return cells;
  }

  private static int find(Pattern title, List<Cell> cells) {
    for (int i = 0; i < cells.size(); i++) {
      if (title.matcher(cells.get(i).symbols).matches()) {
        return i;
      }
    }
    return -1;
  }
}
