/** Puzzles, positions, move formats and pictures, as text. Only its formats are for users. */
@SuppressWarnings("module") // the modules that it exports to are compiled after it
module hanoi.io {
  requires transitive hanoi.api;
  requires com.google.common;
  requires transitive com.fasterxml.jackson.databind;
  requires org.apache.commons.io;
  requires static org.jspecify;

  exports hanoi.io.format to
      hanoi.check,
      hanoi.grade,
      hanoi.show,
      hanoi.test,
      hanoi.command,
      hanoi.cli;
  exports hanoi.io.picture to
      hanoi.check,
      hanoi.grade,
      hanoi.show,
      hanoi.test,
      hanoi.command,
      hanoi.cli;
  exports hanoi.io.puzzle to
      hanoi.judges,
      hanoi.check,
      hanoi.grade,
      hanoi.show,
      hanoi.test,
      hanoi.command,
      hanoi.cli;
  exports hanoi.io.text to
      hanoi.check,
      hanoi.grade,
      hanoi.show,
      hanoi.test,
      hanoi.command,
      hanoi.cli;

  provides hanoi.api.MoveSinkProvider with
      hanoi.io.format.TextFormat.Pairs,
      hanoi.io.format.TextFormat.Json,
      hanoi.io.format.TextFormat.Triples,
      hanoi.io.format.TextFormat.Words,
      hanoi.io.format.PositionsFormat;
}
