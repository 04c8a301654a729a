package hanoi.io.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.api.MoveSink;
import hanoi.api.MoveSinkProvider;
import hanoi.api.Position;
import hanoi.api.Referee;
import hanoi.api.SinkRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Writes the position before the first move and after each, in slashes, one a line. */
public final class PositionsFormat implements MoveSinkProvider {
  @Override
  public String name() {
    return "positions";
  }

  @Override
  public String description() {
    return "3,2/1/, the position at the start and after each move";
  }

  @Override
  public MoveSink open(SinkRequest request) {
    return new Sink(request);
  }

  /** Keeps each peg's text, of which a move changes only the end. */
  private static final class Sink implements MoveSink {
    private final OutputStream out;
    private final Referee referee;
    private final List<StringBuilder> pegs = new ArrayList<>();

    Sink(SinkRequest request) {
      Position start = request.start();
      out = request.out();
      referee = Referee.of(request.puzzle().startingFrom(start));
      for (String peg : start.toSlashes().split("/", -1)) {
        pegs.add(new StringBuilder(peg));
      }
    }

    @Override
    public void move(int disk, int from, int to) {
      writeLine(); // each position is written once it is left, and the last one at the end
      referee.move(disk, from, to);
      StringBuilder source = pegs.get(from - 1);
      source.setLength(Math.max(0, source.lastIndexOf(",")));
      StringBuilder target = pegs.get(to - 1);
      target.append(target.isEmpty() ? "" : ",").append(disk);
    }

    @Override
    public void finish() {
      writeLine();
    }

    private void writeLine() {
      try {
        out.write((String.join("/", pegs) + "\n").getBytes(US_ASCII));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
