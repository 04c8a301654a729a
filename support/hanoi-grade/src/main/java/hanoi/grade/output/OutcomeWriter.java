package hanoi.grade.output;

import java.io.IOException;

/** Takes the outcomes of many answers, in order. */
public interface OutcomeWriter {
  void write(Outcome outcome) throws IOException;

  /** Writes what had to wait for the last outcome. */
  default void finish() throws IOException {}
}
