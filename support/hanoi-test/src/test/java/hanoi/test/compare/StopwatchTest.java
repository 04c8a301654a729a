package hanoi.test.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Catalogue;
import hanoi.api.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("it replaces System.err")
class StopwatchTest {
  @Test
  void whatIsPrintedDuringTheRepeatsIsDropped() throws IOException {
    Solver solver = Catalogue.of(getClass().getClassLoader()).solver("gather").get();
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream original = System.err;
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      new Stopwatch(solver).fastest(fresh -> System.err.append("during"));
      System.err.print("after");
    } finally {
      System.setErr(original);
    }
    assertThat(printed.toString(UTF_8)).isEqualTo("after");
  }
}
