package hanoi.check;

import hanoi.api.Catalogue;
import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.testkit.Oracle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Right and spoilt solutions, written out, and what a plain replay makes of them. */
final class Answers {
  static final Catalogue CATALOGUE = Catalogue.of(Answers.class.getClassLoader());

  private Answers() {}

  static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A wording has {s}tep, {d}isk, the pegs {a} and {b}, and the third peg {v}. A ¶ ends a line. */
  static List<String> written(List<Move> moves, String wording, String names) {
    String[] name = names.split(" ");
    // A recursion may word its base case, before the @@, differently from the rest.
    String[] wordings = wording.split("@@");
    List<String> lines = new ArrayList<>();
    for (Move move : moves) {
      lines.add(
          wordings[move.disk() == 1 ? 0 : wordings.length - 1]
              .replace("{s}", "" + (lines.size() + 1))
              .replace("{d}", "" + move.disk())
              .replace("{a}", name[move.from() - 1])
              .replace("{b}", name[move.to() - 1])
              .replace("{v}", name[(5 - move.from() - move.to() + 3) % 3])
              .replace('¶', '\n'));
    }
    return lines;
  }

  static String lines(List<String> lines) {
    return String.join("\n", lines) + "\n";
  }

  /** By the oracle alone: the verdict, and the number of legal moves. */
  static String replayed(List<Move> moves, int disks, boolean namesDisks) {
    Position here = Position.tower(disks, 1, 3);
    for (int i = 0; i < moves.size(); i++) {
      Move said = moves.get(i);
      Optional<Move> made =
          Oracle.legalMoves(here).stream()
              .filter(
                  move ->
                      move.from() == said.from()
                          && move.to() == said.to()
                          && (!namesDisks || move.disk() == said.disk()))
              .findFirst();
      if (made.isEmpty()) {
        return "illegal " + i;
      }
      here = Oracle.after(here, made.get());
    }
    boolean isSolved = here.equals(Position.tower(disks, 3, 3));
    return (!isSolved ? "unfinished " : moves.size() < 1 << disks ? "optimal " : "solved ")
        + moves.size();
  }

  static List<Move> perhapsSpoilt(Random random, int disks) {
    List<Move> moves = Oracle.textbook(disks, 1, 3);
    int at = random.nextInt(moves.size());
    Move move = moves.get(at);
    switch (random.nextInt(7)) {
      case 0 -> moves.remove(at);
      case 1 -> moves.add(at, move);
      case 2 -> moves.set(at, new Move(move.disk(), move.to(), move.from()));
      case 3 -> moves.set(at, new Move(move.disk(), move.from(), 6 - move.from() - move.to()));
      case 4 -> moves.subList(Math.max(4, at), moves.size()).clear();
      default -> {}
    }
    return moves;
  }
}
