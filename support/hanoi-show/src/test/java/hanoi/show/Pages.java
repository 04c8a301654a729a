package hanoi.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Catalogue;
import hanoi.api.Optimality;
import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Replay;
import hanoi.check.report.Findings;
import hanoi.check.scan.ReadingOptions;
import hanoi.io.puzzle.PegNames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.OptionalInt;

/** Makes pages with the real solvers. */
public final class Pages {
  private static final Catalogue CATALOGUE = Catalogue.of(Pages.class.getClassLoader());

  private Pages() {}

  static Iterable<Provided<Solver>> solvers(Puzzle puzzle) {
    return CATALOGUE.solversFor(puzzle, Purpose.MOVES);
  }

  public static String ofSolution(Puzzle puzzle) throws IOException {
    Solution solution = solvers(puzzle).iterator().next().get().solve(puzzle);
    return page(
        new Player(Film.of(puzzle, solution, PegNames.FROM_ONE), solution.optimality(), null));
  }

  public static String ofAnswer(Puzzle puzzle, String answer) throws IOException {
    Findings findings =
        Findings.of(
            new StringReader(answer),
            new Distances(puzzle, Pages::solvers),
            ReadingOptions.NONE,
            new Replay.Recording(Film.MAX_MOVES, 0));
    Film film =
        new Film(
            puzzle,
            findings.reading().replay().recordedMoves(),
            findings.reading().form().pegNames());
    return page(new Player(film, Optimality.UNKNOWN, findings));
  }

  private static String page(Player player) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    player.write(OptionalInt.empty(), Hints.of(player.film().puzzle(), Pages::solvers), out);
    return out.toString(UTF_8);
  }
}
