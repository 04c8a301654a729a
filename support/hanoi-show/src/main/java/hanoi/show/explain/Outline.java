package hanoi.show.explain;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import hanoi.io.puzzle.PegNames;
import hanoi.io.text.MessageText;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Writes a solution as a tree of text, with a {@link Stretch} on each line. A stretch that does not
 * go from a tower to a tower tells the reader little, so its parts are listed in its place.
 */
final class Outline {
  /** The default tree has at most this many lines, which is the whole tree of five disks. */
  private static final int LINES_BY_DEFAULT = 46;

  /**
   * Unless one move is asked for, stretches are replaced by their parts only if the tree, opened by
   * one level, then has at most this many rows. On three pegs it always does. On more pegs there
   * could be a row for nearly every move.
   */
  private static final int MAX_FLAT_ROWS = 600;

  /** The widths of the columns are measured on this many rows. */
  private static final int ROWS_MEASURED = 600;

  private static final int MAX_COLUMNS = 120;

  /**
   * One line.
   *
   * @param branch what is drawn before it, as in "│ ├─ "
   */
  private record Row(Stretch stretch, int level, String branch) {}

  private final Stretch whole;
  private final Opening opening;
  private final boolean flattens;
  private final boolean followsPlan;

  private Outline(Stretch whole, Opening opening, boolean flattens, boolean followsPlan) {
    this.whole = whole;
    this.opening = opening;
    this.flattens = flattens;
    this.followsPlan = followsPlan;
  }

  /** With {@code followsPlan}, the tree shows every gathering that the {@link Plan} announces. */
  static Outline of(Stretch whole, Opening opening, boolean followsPlan) {
    boolean flattens =
        opening.move() != null
            || new Outline(whole, new Opening(1, null), true, followsPlan).fits(MAX_FLAT_ROWS);
    return new Outline(whole, opening, flattens, followsPlan);
  }

  /** Opens a tower as deep as fits {@link #LINES_BY_DEFAULT}, and any other puzzle by one level. */
  static Opening defaultOpening(Stretch whole) {
    int depth = 1;
    while (whole.isTowerToTower()
        && depth < whole.largest()
        && of(whole, new Opening(depth + 1, null), false).fits(LINES_BY_DEFAULT)) {
      depth++;
    }
    return new Opening(depth, null);
  }

  private boolean fits(int lines) {
    return Iterables.size(Iterables.limit(rows(), lines + 1)) <= lines;
  }

  /** The rows are made only as they are read, since there may be 2^64 of them. */
  private Iterable<Row> rows() {
    return Traverser.<Row>forTree(this::rowsUnder).depthFirstPreOrder(new Row(whole, 0, ""));
  }

  private Iterable<Row> rowsUnder(Row row) {
    if (!opening.opens(row.stretch, row.level)) {
      return List.of();
    }
    Predicate<Stretch> isReplacedByParts =
        part ->
            flattens && opening.opens(part, row.level) && !part.isTowerToTower() && !isInPlan(part);
    Iterable<Stretch> parts =
        Iterables.filter(
            Traverser.<Stretch>forTree(
                    part -> isReplacedByParts.test(part) ? part.parts() : List.of())
                .depthFirstPreOrder(row.stretch.parts()),
            part -> !isReplacedByParts.test(part));
    String indent = row.branch.replace("├─", "│ ").replace("└─", "  ");
    return Iterables.transform(
        parts,
        part ->
            new Row(
                part,
                isInPlan(part) ? row.level : row.level + 1,
                indent + (part.end().equals(row.stretch.end()) ? "└─ " : "├─ ")));
  }

  /**
   * The gatherings of a plan lie one inside the other, and all begin with the first move. They do
   * not count as levels, so all of them are opened.
   */
  private boolean isInPlan(Stretch part) {
    return followsPlan && part.start().signum() == 0;
  }

  /**
   * A tree that follows a plan or one move can be 64 levels deep. If it is too wide, its rows are
   * written without branches, and around one move only the rows that hold that move are kept.
   */
  void write(PegNames names, boolean isAscii, Consumer<String> out) {
    Iterable<String> lines = lines(rows(), names, isAscii);
    BigInteger move = opening.move();
    if ((move != null || followsPlan)
        && Iterables.any(
            Iterables.limit(lines, ROWS_MEASURED), line -> MessageText.width(line) > MAX_COLUMNS)) {
      Iterable<Row> kept = Iterables.filter(rows(), row -> move == null || row.stretch.holds(move));
      lines =
          lines(
              Iterables.transform(kept, row -> new Row(row.stretch, row.level, "")),
              names,
              isAscii);
    }
    lines.forEach(line -> out.accept(line + "\n"));
  }

  private Iterable<String> lines(Iterable<Row> rows, PegNames names, boolean isAscii) {
    Function<Row, String> left =
        row -> (isAscii ? ascii(row.branch) : row.branch) + describe(row.stretch, names);
    int width =
        Streams.stream(rows)
            .limit(ROWS_MEASURED)
            .map(left)
            .mapToInt(MessageText::width)
            .max()
            .orElse(0);
    return Iterables.transform(
        rows,
        row -> {
          String text = left.apply(row);
          boolean isAskedFor =
              row.stretch.isSingleMove() && row.stretch.end().equals(opening.move());
          return text
              + " ".repeat(3 + Math.max(0, width - MessageText.width(text)))
              + moveNumbers(row)
              + (isAskedFor ? "   <- this move" : "");
        });
  }

  private static String ascii(String branch) {
    return branch.replace('├', '|').replace('│', '|').replace('└', '`').replace('─', '-');
  }

  /** The player's calls.js words its rows in the same way. */
  private static String describe(Stretch stretch, PegNames names) {
    if (stretch.largest() == 0) {
      return "the disks already stand on the goal";
    }
    boolean isOneDisk = stretch.smallest() == stretch.largest();
    String disks = Words.disks(stretch.smallest(), stretch.largest());
    if (stretch.from().isEmpty() && stretch.to().isEmpty()) {
      return disks + " are rearranged";
    }
    Function<OptionalInt, String> place =
        peg -> peg.isPresent() ? "peg " + names.of(peg.getAsInt()) : "several pegs";
    String route =
        disks + " from " + place.apply(stretch.from()) + " to " + place.apply(stretch.to());
    OptionalInt spare = stretch.spare();
    if (spare.isPresent()) {
      return route + (isOneDisk ? " via " : ", spare ") + place.apply(spare);
    }
    return isOneDisk && !stretch.isSingleMove()
        ? route + " in " + stretch.moves() + " steps"
        : route;
  }

  private String moveNumbers(Row row) {
    Stretch stretch = row.stretch;
    if (stretch.equals(whole)) {
      return Words.moves(stretch.moves());
    }
    return stretch.isSingleMove()
        ? "move " + stretch.end()
        : "moves " + stretch.first() + "-" + stretch.end();
  }
}
