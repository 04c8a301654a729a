package hanoi.check.notation;

import com.google.common.collect.Lists;
import hanoi.api.Puzzle;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;

/**
 * The stacks of disks that a line shows: "3,2/1/", "[3, 2] [1] []" or "A: 3 2".
 *
 * @param disks each stack as it is written; none if the line shows no stack
 * @param labels the peg that each stands under; none unless all have one
 */
public record Stacks(List<List<Integer>> disks, List<String> labels) {
  private static final Stacks NONE = new Stacks(List.of(), List.of());

  public static Stacks in(Tokens line, int pegs) {
    if (line.has(Kind.ARROW, Kind.LEFT_ARROW)) {
      return NONE;
    }
    if (line.count(Kind.SLASH) == pegs - 1) {
      return betweenSlashes(line);
    }
    return line.has(Kind.OPEN) ? inBrackets(line) : underLabels(line);
  }

  /** Whether there is a stack for each peg, and they hold each disk once. */
  public static boolean arePosition(List<List<Integer>> stacks, Puzzle puzzle) {
    List<Integer> all = stacks.stream().flatMap(List::stream).toList();
    return stacks.size() == puzzle.pegs()
        && all.size() == puzzle.disks()
        && all.stream().filter(disk -> disk <= puzzle.disks()).distinct().count() == all.size();
  }

  /** The numbers among some tokens. A 0 is an empty place. */
  static List<Integer> disksIn(Tokens tokens) {
    return tokens.stream()
        .filter(token -> token.is(Kind.NUMBER))
        .map(token -> WrittenMove.valueOf(token.text()))
        .filter(disk -> disk > 0)
        .toList();
  }

  private static boolean isStack(Tokens tokens) {
    return !tokens.has(Kind.LETTER, Kind.NAME)
        && tokens.count(token -> token.kind().isWord() && !token.text().equalsIgnoreCase("empty"))
            == 0;
  }

  private static Stacks betweenSlashes(Tokens line) {
    List<List<Integer>> stacks = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= line.size(); at++) {
      if (stacks.isEmpty() && line.peek(at).isAny(Kind.COLON, Kind.STOP, Kind.CLOSE)) {
        start = at + 1; // the end of a label such as "Step 4:"
      } else if (line.peek(at).isAny(Kind.SLASH, Kind.END)) {
        if (!isStack(line.subList(start, at))) {
          return NONE;
        }
        stacks.add(disksIn(line.subList(start, at)));
        start = at + 1;
      }
    }
    return new Stacks(stacks, List.of());
  }

  private static Stacks inBrackets(Tokens line) {
    List<List<Integer>> stacks = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    int valuesOutside = line.count(Token::isValue);
    for (int at = 0, open = -1; at < line.size(); at++) {
      if (open >= 0 && line.get(at).is(Kind.CLOSE) && isStack(line.subList(open, at))) {
        stacks.add(disksIn(line.subList(open, at)));
        valuesOutside -= line.subList(open, at).count(Kind.NUMBER);
        int label = labelBefore(line, open - 1);
        if (label >= 0) {
          labels.add(line.get(label).text());
          valuesOutside -= line.get(label).isValue() ? 1 : 0;
        }
      }
      open = line.get(at).is(Kind.OPEN) ? at : line.get(at).is(Kind.CLOSE) ? -1 : open;
    }
    // Two more values could be a move.
    return valuesOutside > 1
        ? NONE
        : new Stacks(stacks, labels.size() == stacks.size() ? labels : List.of());
  }

  private static Stacks underLabels(Tokens line) {
    List<List<Integer>> stacks = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    int end = line.size();
    for (int at = end - 1; at > 0; at--) {
      int label = labelBefore(line, at);
      if (label >= 0 && at < end) {
        if (!isStack(line.subList(at, end))) {
          return NONE;
        }
        stacks.add(disksIn(line.subList(at, end)));
        labels.add(line.get(label).text());
        end = line.peek(label - 1).is(Kind.PEG) ? label - 1 : label;
      }
    }
    return line.subList(0, end).count(Token::isValue) > 0
        ? NONE
        : new Stacks(Lists.reverse(stacks), Lists.reverse(labels));
  }

  /** The index of the A in "A:", "A =" or "A peg:", given that of the mark; or -1. */
  private static int labelBefore(Tokens line, int mark) {
    int label = line.peek(mark - 1).is(Kind.PEG) ? mark - 2 : mark - 1;
    boolean isLabel =
        line.peek(mark).isAny(Kind.COLON, Kind.EQUALS)
            && line.peek(label).couldBePeg()
            && !line.peek(label - 1).isAny(Kind.STEP, Kind.MOVE);
    return isLabel ? label : -1;
  }
}
