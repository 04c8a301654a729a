package hanoi.check.printout;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.api.Puzzle;
import hanoi.check.event.Event;
import hanoi.check.event.ParsedLine;
import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds pictures of the pegs: a few lines, or one, that hold each disk once. */
public final class Pictures {
  private Pictures() {}

  /** The lines, with each picture made into one event, even if its rows looked like moves. */
  public static List<ParsedLine> find(List<ParsedLine> lines, Puzzle puzzle) {
    List<ParsedLine> found = new ArrayList<>();
    for (int at = 0; at < lines.size(); ) {
      ParsedLine first = lines.get(at);
      List<List<Integer>> stacks = List.of();
      int length = 1;
      if (couldBeRow(first)) {
        stacks = onOneLine(first.line(), puzzle);
        if (stacks.isEmpty() && at + puzzle.pegs() <= lines.size()) {
          stacks = lineForEachPeg(lines.subList(at, at + puzzle.pegs()), puzzle);
          length =
              stacks.isEmpty()
                  ? rowsOfDrawing(lines.subList(at, lines.size()), puzzle)
                  : puzzle.pegs();
        }
      }
      long number = first.line().number();
      if (!stacks.isEmpty()) {
        found.add(
            new ParsedLine(
                first.line(),
                Lists.partition(stacks, puzzle.pegs()).stream()
                    .map(position -> new Event.Picture(number, position))
                    .toList()));
      } else {
        found.add(length > 1 ? unreadable(first.line()) : first);
      }
      at += length;
    }
    return found;
  }

  public static ParsedLine unreadable(Line line) {
    return new ParsedLine(line, List.of(new Event.Picture(line.number(), List.of())));
  }

  private static boolean couldBeRow(ParsedLine line) {
    if (line.isUnknown()) {
      return !line.line().words().isEmpty();
    }
    return line.isMoves()
        && !line.firstMove().notation().equals("csv")
        && !line.firstMove().notation().equals("words")
        && !line.line().has(Kind.ARROW)
        && !line.line().has(Kind.LEFT_ARROW);
  }

  public static boolean isEachDiskOnce(List<Integer> numbers, int disks) {
    return numbers.size() == disks
        && numbers.stream().filter(disk -> disk >= 1 && disk <= disks).distinct().count() == disks;
  }

  /** The stacks of one or more positions, as in "3,2/1/", "[3, 2] [1] []" or "A: 3 2 B: 1 C:". */
  public static List<List<Integer>> onOneLine(Line line, Puzzle puzzle) {
    if (line.words().size() < puzzle.disks() || line.count(Kind.NUMBER) < puzzle.disks()) {
      return List.of();
    }
    List<List<Integer>> stacks;
    if (line.count(Kind.SLASH) == puzzle.pegs() - 1) {
      stacks = separated(withoutLabel(line.words()), Kind.SLASH);
    } else if (line.count(Kind.OPEN) >= puzzle.pegs()) {
      stacks = bracketed(line.words());
    } else if (line.count(Kind.LETTER, Kind.NAME) == puzzle.pegs()) {
      int first = Iterables.indexOf(line.words(), token -> token.isAny(Kind.LETTER, Kind.NAME));
      stacks =
          separated(line.words().subList(first + 1, line.words().size()), Kind.LETTER, Kind.NAME);
    } else {
      return List.of();
    }
    boolean isWhole =
        stacks.size() % puzzle.pegs() == 0
            && Lists.partition(stacks, puzzle.pegs()).stream()
                .allMatch(position -> holdsEachDisk(position, puzzle));
    return isWhole ? stacks : List.of();
  }

  /** What follows such as "Step 4:" or "4.". */
  private static Tokens withoutLabel(Tokens words) {
    int start = 0;
    for (int i = 0; i < words.size() - 1 && !words.get(i).is(Kind.SLASH); i++) {
      if (words.get(i).isAny(Kind.COLON, Kind.STOP, Kind.CLOSE)) {
        start = i + 1;
      }
    }
    return words.subList(start, words.size());
  }

  private static boolean holdsEachDisk(List<List<Integer>> stacks, Puzzle puzzle) {
    return isEachDiskOnce(stacks.stream().flatMap(List::stream).toList(), puzzle.disks());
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

  private static List<List<Integer>> bracketed(Tokens words) {
    List<List<Integer>> stacks = new ArrayList<>();
    List<Integer> open = null;
    for (Token token : words) {
      if (token.is(Kind.OPEN)) {
        open = new ArrayList<>();
      } else if (open != null && token.is(Kind.CLOSE)) {
        stacks.add(open);
        open = null;
      } else if (open != null && !add(token, open)) {
        open = null;
      }
    }
    return stacks;
  }

  /** Adds a disk to a stack. False if the token has no place in one. A 0 is an empty place. */
  private static boolean add(Token token, List<Integer> stack) {
    if (token.is(Kind.NUMBER) && !token.is("0")) {
      stack.add(WrittenMove.valueOf(token.text()));
    }
    boolean isFiller = token.is(Kind.PEG) || token.text().equalsIgnoreCase("empty");
    return isFiller
        || !(token.kind().isWord()
            || token.isAny(Kind.LETTER, Kind.NAME, Kind.ARROW, Kind.LEFT_ARROW));
  }

  /** As in "A: 3 2", "B: 1", "C:"; or "[3, 2]", "[1]", "[]". */
  private static List<List<Integer>> lineForEachPeg(List<ParsedLine> lines, Puzzle puzzle) {
    if (lines.stream().mapToInt(line -> line.line().count(Kind.NUMBER)).sum() < puzzle.disks()) {
      return List.of();
    }
    List<List<Integer>> stacks = new ArrayList<>();
    Set<String> labels = new HashSet<>();
    Set<String> labelShapes = new HashSet<>();
    for (ParsedLine each : lines) {
      Tokens words = each.line().words();
      int start = labelLength(words);
      List<List<Integer>> stack =
          couldBeRow(each) ? separated(words.subList(start, words.size())) : List.of();
      String label = each.line().slice(0, start).text();
      boolean isMarked =
          start > 0
              ? labels.add(label)
              : !stack.isEmpty() && words.get(0).isAny(Kind.OPEN, Kind.COMMA);
      if (stack.isEmpty() || !isMarked) {
        return List.of();
      }
      stacks.addAll(stack);
      Line labelPart = each.line().slice(0, start);
      if (labelPart.count(Token::couldVary) > 1) {
        return List.of();
      }
      labelShapes.add(labelPart.shape());
    }
    // Three moves such as "1 nach 3", "2 nach 1", "3 nach 2" also end in each of three disks.
    boolean couldBeMoves =
        lines.stream()
            .map(ParsedLine::line)
            .allMatch(
                line ->
                    line.count(Kind.NUMBER) >= 2
                        && line.words().get(line.words().size() - 2).kind().isWord());
    return labelShapes.size() == 1 && !couldBeMoves && holdsEachDisk(stacks, puzzle)
        ? stacks
        : List.of();
  }

  /**
   * A peg's label ends at its last colon, "=", letter or word; "Peg 1 [3]" and "Peg 1 -> 3" too.
   */
  private static int labelLength(Tokens words) {
    int length = 0;
    for (int i = 0; i < words.size(); i++) {
      Token token = words.get(i);
      boolean isName =
          token.isAny(Kind.LETTER, Kind.NAME)
              || (token.kind().isWord() && !token.text().equalsIgnoreCase("empty"));
      boolean numbersPeg = i > 0 && token.is(Kind.NUMBER) && words.get(i - 1).is(Kind.PEG);
      boolean endsLabel =
          token.is(Kind.COLON) || (token.isAny(Kind.EQUALS, Kind.ARROW) && i > 0 && i == length);
      if (isName || numbersPeg || endsLabel) {
        length = i + 1;
      }
    }
    return length;
  }

  /**
   * How many lines are the rows of an upright drawing, in which each row has a disk, a pole or a 0
   * for each peg, and no disk floats. The row of the pegs' numbers below it counts too.
   */
  private static int rowsOfDrawing(List<ParsedLine> lines, Puzzle puzzle) {
    List<Integer> disks = new ArrayList<>();
    int above = 0; // the number of disks in the row above
    int rows = 0;
    for (; disks.size() < puzzle.disks(); rows++) {
      if (rows == lines.size() || rows > puzzle.disks() + 1 || !couldBeRow(lines.get(rows))) {
        return 1;
      }
      Line row = lines.get(rows).line();
      int before = disks.size();
      boolean isRow =
          row.count(token -> token.is(Kind.NUMBER) || token.is("|")) == puzzle.pegs()
              && row.words().stream().allMatch(token -> add(token, disks));
      if (!isRow || disks.size() - before < above) {
        return 1;
      }
      above = disks.size() - before;
    }
    if (rows < 2 || !isEachDiskOnce(disks, puzzle.disks())) {
      return 1;
    }
    int next =
        rows < lines.size() && lines.get(rows).line().count(Token::isValue) == 0 ? rows + 1 : rows;
    return next < lines.size() && isPegNumbers(lines.get(next).line(), puzzle) ? next + 1 : rows;
  }

  /** As in "1 2 3", spread out under a drawing. With single spaces it is a move. */
  private static boolean isPegNumbers(Line line, Puzzle puzzle) {
    List<Integer> numbers =
        line.words().stream()
            .filter(token -> token.is(Kind.NUMBER))
            .map(token -> WrittenMove.valueOf(token.text()))
            .toList();
    return line.isBare()
        && line.text().length() >= 2 * puzzle.pegs()
        && numbers.equals(IntStream.rangeClosed(1, puzzle.pegs()).boxed().toList());
  }

  /** A line without the position that ends it, as in "1: A-C [3, 2] [] [1]". */
  public static Line withoutTrailing(Line line, Puzzle puzzle) {
    Tokens words = line.words();
    int start = words.size();
    for (int stacks = 0; stacks < puzzle.pegs() && start > 0; ) {
      start--;
      stacks += words.get(start).is(Kind.OPEN) ? 1 : 0;
    }
    List<List<Integer>> stacks = bracketed(words.subList(start, words.size()));
    return start > 0 && stacks.size() == puzzle.pegs() && holdsEachDisk(stacks, puzzle)
        ? line.slice(0, start)
        : line;
  }
}
