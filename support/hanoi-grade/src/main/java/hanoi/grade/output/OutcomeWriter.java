package hanoi.grade.output;

import java.io.IOException;

/** Prints the outcomes of many answers, which it is given in order. */
public interface OutcomeWriter {
  void write(Outcome outcome) throws IOException;

  /** Called after the last outcome, to print anything that needs them all, such as a table. */
  default void finish() throws IOException {}
}
