package hanoi.check.printout;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.Line;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds pictures of the pegs: a few lines, or one, that hold each disk once. */
public final class Pictures {
  private final Puzzle puzzle;

  Pictures(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /**
   * The lines, with each picture made into one event, even if its rows looked like moves. Moves
   * such as "1:3", "2:1", "3:2" hold each disk once by chance, but give every peg equally many. So
   * if all the pictures do that, they are none.
   */
  public static List<Line> find(List<Line> lines, Puzzle puzzle) {
    Pictures pictures = new Pictures(puzzle);
    List<Line> found = new ArrayList<>(lines.size());
    boolean isEvident = false;
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get(at);
      if (!couldBeRow(line)) {
        found.add(line);
        continue;
      }
      List<Line> rest = lines.subList(at, lines.size());
      List<List<Integer>> stacks = pictures.onOneLine(line.words());
      if (stacks.isEmpty()) {
        stacks = pictures.lineForEachPeg(rest);
        at += stacks.isEmpty() ? 0 : puzzle.pegs() - 1;
      }
      int drawn = stacks.isEmpty() ? pictures.rowsOfDrawing(rest) : 0;
      if (drawn > 0) {
        found.add(unreadable(line));
        at += drawn - 1;
        isEvident = true;
      } else if (!stacks.isEmpty()) {
        found.add(
            new Line(
                line.number(),
                line.words(),
                Lists.partition(stacks, puzzle.pegs()).stream()
                    .map(position -> new Event.Picture(line.number(), position))
                    .toList()));
        isEvident |=
            line.words().has(Kind.SLASH) || stacks.stream().map(List::size).distinct().count() > 1;
      } else {
        found.add(line);
      }
    }
    return isEvident ? pictures.withCutPicture(found) : lines;
  }

  /** A text may stop within the picture after its last move. Those rows are no moves either. */
  private List<Line> withCutPicture(List<Line> lines) {
    int move = lines.size() - Iterables.indexOf(Lists.reverse(lines), Line::isPicture);
    int height = Math.max(puzzle.pegs(), puzzle.disks() + 1);
    if (move < 2 || move == lines.size() || lines.size() - move > height) {
      return lines;
    }
    Line last = lines.get(move);
    String shape = last.words().shape();
    if (last.isMoves() && lines.get(move - 2).words().shape().equals(shape)) {
      lines
          .subList(move, lines.size())
          .replaceAll(
              line ->
                  couldBeRow(line) && line.words().isBare() && !line.words().shape().equals(shape)
                      ? unreadable(line)
                      : line);
    }
    return lines;
  }

  static Line unreadable(Line line) {
    return line.with(new Event.Picture(line.number(), List.of()));
  }

  private static boolean couldBeRow(Line line) {
    return line.isUnknown()
        || (line.isMoves()
            && !line.words().has(Kind.ARROW, Kind.LEFT_ARROW)
            && !line.firstMove().isIn("csv")
            && !line.firstMove().isIn("words"));
  }

  public static boolean isEachDiskOnce(List<Integer> numbers, int disks) {
    return numbers.size() == disks
        && numbers.stream().filter(disk -> disk >= 1 && disk <= disks).distinct().count() == disks;
  }

  private boolean holdsEachDisk(List<List<Integer>> stacks) {
    return stacks.size() == puzzle.pegs()
        && isEachDiskOnce(stacks.stream().flatMap(List::stream).toList(), puzzle.disks());
  }

  /** The stacks of one or more positions, as in "3,2/1/", "[3, 2] [1] []" or "A: 3 2 B: 1 C:". */
  List<List<Integer>> onOneLine(Tokens words) {
    List<List<Integer>> stacks;
    if (words.count(Kind.NUMBER) < puzzle.disks()) {
      return List.of();
    } else if (words.count(Kind.SLASH) == puzzle.pegs() - 1) {
      stacks = separated(withoutLabel(words), Kind.SLASH);
    } else if (words.count(Kind.OPEN) >= puzzle.pegs()) {
      stacks = bracketed(words);
    } else if (words.count(Kind.LETTER, Kind.NAME) == puzzle.pegs()) {
      int first = Iterables.indexOf(words, token -> token.isAny(Kind.LETTER, Kind.NAME));
      stacks = separated(words.from(first + 1), Kind.LETTER, Kind.NAME);
    } else {
      return List.of();
    }
    return Lists.partition(stacks, puzzle.pegs()).stream().allMatch(this::holdsEachDisk)
        ? stacks
        : List.of();
  }

  /** What follows such as "Step 4:" or "4.". */
  private static Tokens withoutLabel(Tokens words) {
    int start = 0;
    for (int i = 0; !words.get(i).is(Kind.SLASH); i++) {
      if (words.get(i).isAny(Kind.COLON, Kind.STOP, Kind.CLOSE)) {
        start = i + 1;
      }
    }
    return words.from(start);
  }

  private static List<List<Integer>> separated(Tokens words, Kind... separators) {
    List<List<Integer>> stacks = new ArrayList<>(List.of(new ArrayList<>()));
    for (Token token : words) {
      if (token.isAny(separators)) {
        stacks.add(new ArrayList<>());
      } else if (!add(token, stacks.get(stacks.size() - 1))) {
        return List.of();
      }
    }
    return stacks;
  }

  /** The stacks in the innermost brackets. */
  private static List<List<Integer>> bracketed(Tokens words) {
    List<List<Integer>> stacks = new ArrayList<>();
    for (int at = 0, open = -1; at < words.size(); at++) {
      if (open >= 0 && words.get(at).is(Kind.CLOSE)) {
        stacks.addAll(separated(words.subList(open, at)));
      }
      if (words.get(at).nesting() != 0) {
        open = words.get(at).is(Kind.OPEN) ? at : -1;
      }
    }
    return stacks;
  }

  /** Adds a disk to a stack. False if the token has no place in one. A 0 is an empty place. */
  private static boolean add(Token token, List<Integer> stack) {
    if (token.is(Kind.NUMBER) && !token.is("0")) {
      stack.add(WrittenMove.valueOf(token.text()));
    }
    return token.is(Kind.PEG) || !(isName(token) || token.isAny(Kind.ARROW, Kind.LEFT_ARROW));
  }

  private static boolean isName(Token token) {
    return token.isAny(Kind.LETTER, Kind.NAME)
        || (token.kind().isWord() && !token.text().equalsIgnoreCase("empty"));
  }

  /** The stacks on the first lines, as in "A: 3 2", "B: 1", "C:"; or "[3, 2]", "[1]", "[]". */
  private List<List<Integer>> lineForEachPeg(List<Line> lines) {
    List<List<Integer>> stacks = new ArrayList<>();
    List<Tokens> labels = new ArrayList<>();
    for (int peg = 0; peg < Math.min(puzzle.pegs(), lines.size()) && stacks.size() == peg; peg++) {
      Tokens words = lines.get(peg).words();
      int start = couldBeRow(lines.get(peg)) ? labelLength(words) : -1;
      if (start > 0 || (start == 0 && words.get(0).isAny(Kind.OPEN, Kind.COMMA))) {
        labels.add(words.subList(0, start));
        List<List<Integer>> linked = separated(words.from(start), Kind.ARROW); // as in "3 -> 2"
        if (!linked.isEmpty()) {
          stacks.add(ImmutableList.copyOf(Iterables.concat(linked)));
        }
      }
    }
    boolean isPicture =
        holdsEachDisk(stacks)
            && labels.get(0).count(Token::couldVary) <= 1
            && labels.stream().map(Tokens::shape).distinct().count() == 1
            && (labels.get(0).isEmpty()
                ? lines.stream()
                        .limit(puzzle.pegs())
                        .map(line -> line.words().get(0).text())
                        .distinct()
                        .count()
                    == 1
                : labels.stream().map(Tokens::text).distinct().count() == puzzle.pegs());
    return isPicture ? stacks : List.of();
  }

  /**
   * A peg's label ends at its last colon, "=", letter or word; "Peg 1 [3]" and "Peg 1 -> 3" too.
   */
  private static int labelLength(Tokens words) {
    int length = 0;
    for (int i = 0; i < words.size(); i++) {
      Token token = words.get(i);
      boolean numbersPeg = token.is(Kind.NUMBER) && words.peek(i - 1).is(Kind.PEG);
      boolean followsName = token.isAny(Kind.EQUALS, Kind.ARROW) && i > 0 && i == length;
      if (isName(token) || numbersPeg || followsName || token.is(Kind.COLON)) {
        length = i + 1;
      }
    }
    return length;
  }

  /**
   * How many of the first lines are an upright drawing, in which each row has a disk, a pole or a 0
   * for each peg, and no disk floats. The pegs' numbers below it count too.
   */
  private int rowsOfDrawing(List<Line> lines) {
    List<Integer> disks = new ArrayList<>();
    int rows = 0;
    for (int above = 0; disks.size() < puzzle.disks(); rows++) {
      if (rows == lines.size() || rows > puzzle.disks() + 1 || !couldBeRow(lines.get(rows))) {
        return 0;
      }
      Tokens row = lines.get(rows).words();
      int before = disks.size();
      if (row.count(token -> token.is(Kind.NUMBER) || token.is("|")) != puzzle.pegs()
          || row.count(token -> add(token, disks)) < row.size()
          || disks.size() - before < above) {
        return 0;
      }
      above = disks.size() - before;
    }
    if (rows < Math.min(2, puzzle.disks()) || !isEachDiskOnce(disks, puzzle.disks())) {
      return 0;
    }
    int below =
        rows < lines.size() && lines.get(rows).words().count(Token::isValue) == 0 ? rows + 1 : rows;
    return below < lines.size() && isPegNumbers(lines.get(below).words()) ? below + 1 : rows;
  }

  /** As in "1 2 3", spread out under a drawing. With single spaces it is a move. */
  private boolean isPegNumbers(Tokens words) {
    return words.isBare()
        && words.text().length() >= 2 * puzzle.pegs()
        && WrittenMove.numbersIn(words)
            .equals(IntStream.rangeClosed(1, puzzle.pegs()).boxed().toList());
  }
}
