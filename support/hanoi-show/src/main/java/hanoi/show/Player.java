package hanoi.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.api.Move;
import hanoi.api.MoveBlock;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.check.Verdict;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Waste;
import hanoi.check.report.Findings;
import hanoi.check.report.JsonReport;
import hanoi.check.report.TextReport;
import hanoi.io.text.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a film as one web page that works offline. The page only draws what it is given.
 *
 * @param claim how sure it is that the film is a shortest solution
 * @param findings what was found about it, if it is an answer
 */
public record Player(Film film, Optimality claim, @Nullable Findings findings) {
  /** Each is a module that imports from those before it. The page gets them as one. */
  private static final List<String> SCRIPTS =
      List.of("puzzle.js", "board.js", "replay.js", "game.js", "hands.js", "export.js", "main.js");

  /** Unless told where, the page opens at the start, or for an answer at its fault. */
  public void write(OptionalInt first, Hints hints, OutputStream out) throws IOException {
    StringBuilder script = new StringBuilder();
    for (String name : SCRIPTS) {
      script.append(resource(name).replaceAll("(?m)^import [^;]*;\n|^export ", ""));
    }
    // No '<' may reach the page, or an answer's text could close the script element.
    String data = data(first.orElse(fault()), hints).replace("<", "\\u003c");
    String page =
        resource("player.html")
            .replace("/* player.css */", resource("player.css"))
            .replace("/* scripts */", script)
            .replace("/* data */", data);
    out.write(page.getBytes(UTF_8));
  }

  /** Where an answer stops, or for one that is only too long, at its first wasted move. */
  private int fault() {
    if (findings == null || findings.verdict() == Verdict.OPTIMAL) {
      return 0;
    }
    Waste waste = findings.waste();
    if (findings.verdict() == Verdict.SOLVED) {
      return waste == null ? 0 : (int) waste.move();
    }
    return film.moves().size();
  }

  private String data(int first, Hints hints) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (JsonGenerator json = Json.generator(text)) {
      json.writeStartObject();
      json.writeNumberField("first", first);
      writePuzzle(json);
      json.writeStringField("hints", hints.table());
      json.writeStringField("whyNoHints", hints.whyNone());
      json.writeArrayFieldStart("moves"); // disk, from, to, disk, from, to, ...
      MoveBlock moves = film.moves();
      for (int i = 0; i < moves.size(); i++) {
        json.writeNumber(moves.disk(i));
        json.writeNumber(moves.from(i));
        json.writeNumber(moves.to(i));
      }
      json.writeEndArray();
      // As text, since JavaScript would round a long count.
      BigInteger solved = claim == Optimality.UNKNOWN ? null : BigInteger.valueOf(moves.size());
      BigInteger shortest = findings == null ? solved : findings.shortest();
      json.writeStringField("shortest", shortest == null ? null : shortest.toString());
      json.writeBooleanField(
          "isPresumed", findings == null ? claim == Optimality.PRESUMED : findings.isPresumed());
      if (findings != null) {
        writeReport(findings, json);
      }
      json.writeEndObject();
    }
    return text.toString(UTF_8);
  }

  private void writePuzzle(JsonGenerator json) throws IOException {
    Puzzle puzzle = film.puzzle();
    int pegs = puzzle.pegs();
    json.writeArrayFieldStart("pegNames");
    for (int peg = 1; peg <= pegs; peg++) {
      json.writeString(film.names().of(peg));
    }
    json.writeEndArray();
    write("start", IntStream.rangeClosed(1, puzzle.disks()).map(puzzle.start()::pegOf), json);
    write("goal", IntStream.rangeClosed(1, puzzle.disks()).map(puzzle.goal()::pegOf), json);
    boolean takesAnyTower =
        IntStream.of(1, 2)
            .allMatch(peg -> puzzle.isSolvedBy(Position.tower(puzzle.disks(), peg, pegs)));
    json.writeBooleanField("takesAnyTower", takesAnyTower && puzzle.disks() > 0);
    Rules rules = puzzle.rules();

    write(
        "forbidden", // each as pegs * (from - 1) + (to - 1)
        IntStream.range(0, pegs * pegs)
            .filter(
                move ->
                    move / pegs != move % pegs && !rules.allows(1 + move / pegs, 1 + move % pegs)),
        json);
  }

  private static void writeReport(Findings findings, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("report");
    JsonReport.writeFields(findings, json);
    json.writeStringField("explanation", TextReport.explanation(findings));
    BigInteger remaining = findings.remaining();
    json.writeStringField("stillNeeded", remaining == null ? null : remaining.toString());
    Fault fault = findings.reading().fault();
    Move illegal = fault == null ? null : fault.illegalMove();
    if (illegal != null) {
      write("illegalRoute", IntStream.of(illegal.from(), illegal.to()), json);
    }
    json.writeEndObject();
  }

  private static void write(String key, IntStream numbers, JsonGenerator json) throws IOException {
    int[] all = numbers.toArray();
    json.writeFieldName(key);
    json.writeArray(all, 0, all.length);
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Player.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
