package hanoi.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import hanoi.api.MoveBlock;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.io.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the player: one web page that replays a {@link Film} and works offline. The page holds no
 * solver. Its moves, its hints and the report on an answer are written into it as JSON.
 *
 * @param optimality how sure it is that the film is a shortest solution
 * @param report what the checker found if the film is an answer, or null if a solver made it
 */
public record Player(Film film, Optimality optimality, @Nullable Report report) {
  /**
   * The page's JavaScript modules. Each imports only from those before it, so they can be joined
   * into one script by removing their imports and exports.
   */
  private static final List<String> SCRIPTS =
      List.of(
          "puzzle", "board", "calls", "map", "replay", "game", "pointer", "keys", "export", "main");

  /** Writes the page, which opens after {@code first} moves, or else at {@link #openingMove}. */
  public void write(OptionalInt first, Hints hints, OutputStream out) throws IOException {
    StringBuilder script = new StringBuilder();
    for (String name : SCRIPTS) {
      script.append(resource(name + ".js").replaceAll("(?m)^import [^;]*;\n|^export ", ""));
    }
    // No '<' may reach the page, or an answer's text could close the script element.
    String data =
        data(first.isPresent() ? Integer.valueOf(first.getAsInt()) : openingMove(), hints)
            .replace("<", "\\u003c");
    String page =
        resource("player.html")
            .replace("/* styles */", resource("player.css") + resource("views.css"))
            .replace("/* scripts */", script)
            .replace("/* data */", data);
    out.write(page.getBytes(UTF_8));
  }

  /**
   * Returns the move at which the page opens by default. That is the first wasted move of an answer
   * that is only too long, and 0 for any other solution. For an answer that fails it is null, which
   * the page takes as its last step.
   */
  private @Nullable Integer openingMove() {
    if (report == null || report.verdict() == Verdict.OPTIMAL) {
      return 0;
    }
    return report.verdict() == Verdict.SOLVED
        ? Integer.valueOf((int) report.firstWastedMove().orElse(0))
        : null;
  }

  private String data(@Nullable Integer first, Hints hints) {
    Map<String, @Nullable Object> data = puzzle();
    data.put("openingMove", first);
    data.put("hints", hints.table());
    data.put("whyNoHints", hints.whyNone());
    MoveBlock moves = film.moves();
    data.put(
        "moves",
        IntStream.range(0, moves.size())
            .flatMap(i -> IntStream.of(moves.disk(i), moves.from(i), moves.to(i)))
            .toArray());
    // Counts go as text, since JavaScript would round a long one.
    if (report == null) {
      data.put(
          "shortest", optimality == Optimality.UNKNOWN ? null : Integer.toString(moves.size()));
      data.put("isPresumed", optimality == Optimality.PRESUMED);
    } else {
      data.put("shortest", report.shortest().map(BigInteger::toString).orElse(null));
      data.put("isPresumed", report.isPresumed());
      Map<String, @Nullable Object> found = report.toMap();
      found.put("explanation", report.explanation());
      found.put("stillNeeded", report.remaining().map(BigInteger::toString).orElse(null));
      report
          .illegalMove()
          .ifPresent(move -> found.put("illegalRoute", List.of(move.from(), move.to())));
      data.put("report", found);
    }
    data.put("checksum", Hashing.sha256().hashString(Json.of(data), UTF_8).toString());
    return Json.of(data);
  }

  private Map<String, @Nullable Object> puzzle() {
    Puzzle puzzle = film.puzzle();
    int pegs = puzzle.pegs();
    Map<String, @Nullable Object> data = new LinkedHashMap<>();
    data.put("pegNames", IntStream.rangeClosed(1, pegs).mapToObj(film.names()::of).toList());
    data.put(
        "start", IntStream.rangeClosed(1, puzzle.disks()).map(puzzle.start()::pegOf).toArray());
    data.put("goal", IntStream.rangeClosed(1, puzzle.disks()).map(puzzle.goal()::pegOf).toArray());
    data.put(
        "towerPegs", // the pegs on which a whole tower solves the puzzle
        IntStream.rangeClosed(1, pegs)
            .filter(peg -> puzzle.isSolvedBy(Position.tower(puzzle.disks(), peg, pegs)))
            .toArray());
    Rules rules = puzzle.rules();
    data.put(
        "forbidden", // the moves that the rules forbid, each as pegs * (from - 1) + (to - 1)
        IntStream.range(0, pegs * pegs)
            .filter(
                move ->
                    move / pegs != move % pegs && !rules.allows(1 + move / pegs, 1 + move % pegs))
            .toArray());
    return data;
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Player.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
