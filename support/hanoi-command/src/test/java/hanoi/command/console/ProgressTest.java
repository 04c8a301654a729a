package hanoi.command.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import hanoi.api.Solution;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void redrawsOneLineAndClearsItForAMessage() {
    Progress progress = new Progress(new PrintStream(err), true);
    progress.read(3 << 20);
    progress.tick(2_250);
    progress.println("done");
    assertThat(err)
        .hasToString(
            "\rhanoi: working for 2 s, 3.0 MiB read\r"
                + " ".repeat(36)
                + "\rdone"
                + System.lineSeparator());
  }

  @Test
  void aStageIsNotHiddenByASolutionThatServesIt() {
    Progress progress = new Progress(new PrintStream(err), true);
    Solution solution = mock(Solution.class);
    when(solution.progress()).thenReturn(Optional.of("at least 9 moves"));
    progress.describe(solution);
    progress.tick(2_000);
    progress.describe("input 3 of 20");
    progress.describe(solution);
    progress.tick(3_000);
    assertThat(err.toString()).contains("2 s, at least 9 moves", "3 s, input 3 of 20");
  }

  @Test
  void endsOnceResultsShareTheScreen() {
    Progress progress = new Progress(new PrintStream(err), true);
    progress.writing(1);
    assertThat(progress.tick(3_000)).isFalse();
    assertThat(err.size()).isZero();
  }

  @Test
  void drawsNothingWhileOutputIsStalled() {
    Progress progress = new Progress(new PrintStream(err), false);
    progress.writing(1 << 16);
    progress.tick(2_000);
    progress.tick(2_250);
    assertThat(err.size()).isZero();
    progress.writing(1 << 20);
    progress.tick(2_500);
    assertThat(err.toString()).contains("1.1 MiB written");
  }
}
