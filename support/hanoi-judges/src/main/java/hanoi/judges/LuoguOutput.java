package hanoi.judges;

import hanoi.api.Count;
import hanoi.api.IllegalMoveException;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.TokenReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Replays an output for {@link LuoguP1242}, since a right output may differ from the solver's. */
final class LuoguOutput {
  private static final int MAX_SHOWN = 40;

  /** What the six tokens of a move must match, and what a message calls each. */
  private static final List<Pattern> TOKENS =
      Stream.of("move", "[1-9][0-9]{0,8}", "from", "[ABC]", "to", "[ABC]")
          .map(Pattern::compile)
          .toList();

  private static final List<String> NAMES =
      List.of("'move'", "a disk", "'from'", "A, B or C", "'to'", "A, B or C");

  private final Puzzle puzzle;
  private final Count shortest;
  private final TokenReader tokens;

  LuoguOutput(Puzzle puzzle, Count shortest, InputStream output) {
    this.puzzle = puzzle;
    this.shortest = shortest;
    tokens = TokenReader.of(output);
  }

  Optional<String> fault() throws IOException {
    Referee referee = Referee.of(puzzle);
    String least =
        "a shortest way has " + shortest + (shortest.toString().equals("1") ? " move" : " moves");
    while (referee.moves() < shortest.toLong().orElse(Long.MAX_VALUE)) {
      String place = ", move " + (referee.moves() + 1);
      String[] move = new String[TOKENS.size()];
      for (int i = 0; i < move.length; i++) {
        move[i] = tokens.next().orElse("");
        if (!TOKENS.get(i).matcher(move[i]).matches()) {
          return mismatch(place, NAMES.get(i) + (i == 0 ? ", as " + least : ""), move[i]);
        }
      }
      try {
        referee.move(
            Integer.parseInt(move[1]), 1 + move[3].charAt(0) - 'A', 1 + move[5].charAt(0) - 'A');
      } catch (IllegalMoveException e) {
        String reason = e.reason().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return at(place, "'" + String.join(" ", move) + "' is illegal: " + reason);
      }
    }
    if (!puzzle.isSolvedBy(referee.position())) {
      return at("", least + ", but after as many the goal is not reached");
    }
    String count = tokens.next().orElse("");
    if (!count.equals(shortest.toString())) {
      return mismatch("", "the count, " + shortest, count);
    }
    Optional<String> more = tokens.next();
    return more.isEmpty() ? more : mismatch("", "the end of the output", more.get());
  }

  private Optional<String> mismatch(String place, String expected, String found) {
    String shown = "'" + found.substring(0, Math.min(MAX_SHOWN, found.length())) + "'";
    return at(
        place,
        "expected " + expected + ", found " + (found.isEmpty() ? "the end of the output" : shown));
  }

  /** {@code place} names the move, if the fault is in one. */
  private Optional<String> at(String place, String fault) {
    return Optional.of("line " + tokens.line() + place + ": " + fault);
  }
}
