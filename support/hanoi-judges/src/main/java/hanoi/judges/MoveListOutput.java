package hanoi.judges;

import hanoi.api.Move;
import hanoi.api.Solution;
import hanoi.api.TokenReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Compares a program's list of moves with the one right list, and names the first wrong move. */
final class MoveListOutput {
  private static final String END = "the end of the output";
  private static final int MAX_SHOWN = 40;

  /** The most tokens that are read for one move of a JSON list. A right move has five. */
  private static final int MAX_MOVE_TOKENS = 12;

  private final TokenReader tokens;

  MoveListOutput(InputStream output) {
    tokens = TokenReader.of(output);
  }

  /** Checks the count, and then a pair of pegs for each move. */
  Optional<String> faultInCountAndPairs(Solution solution) throws IOException {
    String count = solution.count().toString();
    String stated = next();
    if (!stated.equals(count)) {
      return mismatch(line(), quoted(count), quoted(stated));
    }
    Iterator<Move> moves = solution.moves().iterator();
    for (long number = 1; moves.hasNext(); number++) {
      Move move = moves.next();
      String expected = move.from() + " " + move.to();
      String from = next();
      String place = from.isEmpty() ? "after " + line() : line();
      String found = from.isEmpty() ? "" : (from + " " + next()).stripTrailing();
      if (!found.equals(expected)) {
        return mismatch(place + ", move " + number, quoted(expected), quoted(found));
      }
    }
    return faultAtEnd();
  }

  /** Checks a list such as [[1,2],[1,3],[2,3]]. */
  Optional<String> faultInJson(Solution solution) throws IOException {
    String opening = next();
    if (!opening.equals("[")) {
      return mismatch(line(), "a list of moves", quoted(opening));
    }
    Iterator<Move> moves = solution.moves().iterator();
    for (long number = 1; ; number++) {
      Move move = moves.hasNext() ? moves.next() : null;
      String expected =
          move == null ? "the end of the list" : "[" + move.from() + "," + move.to() + "]";
      String found = nextJsonMove(number == 1);
      if (!found.equals(expected)) {
        return mismatch("move " + number, expected, found);
      }
      if (move == null) {
        return faultAtEnd();
      }
    }
  }

  /** Returns the list's next item as it is written, or else says what stands in its place. */
  private String nextJsonMove(boolean isFirst) throws IOException {
    String token = next();
    if (token.equals("]")) {
      return "the end of the list";
    }
    if (!isFirst && !token.isEmpty()) {
      if (!token.equals(",")) {
        return quoted(token) + " with no comma before it";
      }
      token = next();
    }
    if (!token.equals("[")) {
      return quoted(token);
    }
    List<String> item = new ArrayList<>(List.of(token));
    while (!token.equals("]") && !token.isEmpty() && item.size() < MAX_MOVE_TOKENS) {
      token = next();
      item.add(token);
    }
    return shortened(String.join(" ", item).replaceAll(" ?([\\[\\],]) ?", "$1"));
  }

  private Optional<String> faultAtEnd() throws IOException {
    String more = next();
    return more.isEmpty() ? Optional.empty() : mismatch(line(), END, quoted(more));
  }

  /** The next token, or "" at the end of the output. */
  private String next() throws IOException {
    return tokens.next().orElse("");
  }

  private String line() {
    return "line " + tokens.line();
  }

  private static Optional<String> mismatch(String place, String expected, String found) {
    return Optional.of(place + ": expected " + expected + ", found " + found);
  }

  private static String quoted(String text) {
    return text.isEmpty() ? END : "'" + shortened(text) + "'";
  }

  private static String shortened(String text) {
    return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "...";
  }
}
