package hanoi.internal.text;

import hanoi.api.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A position as text: in slashes, {@code 3,2/1/}, or as nested lists, {@code [[3,2],[1],[]]}. */
public final class PositionSyntax {
  private final String text;
  private int at;

  private PositionSyntax(String text) {
    this.text = text;
  }

  public static Position parse(String text) {
    return new PositionSyntax(text).position();
  }

  public static String slashes(Position position) {
    StringJoiner pegs = new StringJoiner("/");
    for (int peg = 1; peg <= position.pegs(); peg++) {
      StringBuilder stack = new StringBuilder();
      for (int disk : position.disksOn(peg)) {
        stack.append(stack.isEmpty() ? "" : ",").append(disk);
      }
      pegs.add(stack);
    }
    return pegs.toString();
  }

  private Position position() {
    List<int[]> stacks = new ArrayList<>();
    boolean isNested = take('[');
    do {
      require(!isNested || take('['));
      stacks.add(stack());
      require(!isNested || take(']'));
    } while (stacks.size() <= Position.MAX_PEGS && take(isNested ? ',' : '/'));
    if (stacks.size() <= Position.MAX_PEGS) {
      require(!isNested || take(']'));
      skipSpace();
      require(at == text.length());
    }
    return Position.of(stacks.toArray(new int[0][]));
  }

  private int[] stack() {
    IntStream.Builder disks = IntStream.builder();
    while (true) {
      if (take(',')) {
        continue;
      }
      int begin = at;
      long disk = 0;
      for (; at < text.length() && TextCursor.isDigit(text.charAt(at)); at++) {
        disk = 10 * disk + text.charAt(at) - '0';
        if (disk > Position.MAX_DISKS) {
          throw new IllegalArgumentException("a disk must be at most " + Position.MAX_DISKS);
        }
      }
      if (at == begin) {
        return disks.build().toArray();
      }
      disks.add((int) disk);
    }
  }

  private boolean take(char mark) {
    skipSpace();
    boolean isNext = at < text.length() && text.charAt(at) == mark;
    at += isNext ? 1 : 0;
    return isNext;
  }

  private void skipSpace() {
    while (at < text.length() && TextCursor.isSpace(text.charAt(at))) {
      at++;
    }
  }

  private void require(boolean isAsExpected) {
    if (!isAsExpected) {
      String found =
          at == text.length()
              ? "it ends early"
              : "'" + Character.toString(text.codePointAt(at)) + "' is out of place";
      throw new IllegalArgumentException("this is not a position: " + found);
    }
  }
}
