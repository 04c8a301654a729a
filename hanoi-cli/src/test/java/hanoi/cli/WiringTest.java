package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import hanoi.api.Catalogue;
import hanoi.api.MoveSink;
import hanoi.api.MoveSinkProvider;
import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.SinkRequest;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.command.fixtures.Run;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.InOrder;

/** Whom the command calls. ServiceLoader makes the providers, so each forwards to a mock. */
class WiringTest {
  private static Solver solver;
  private static MoveSinkProvider format;

  private final MoveSink sink = mock();
  private Installation installation;

  public static class Watched implements Solver, MoveSinkProvider {
    @Override
    public String name() {
      return "watched";
    }

    @Override
    public String description() {
      return "forwards";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
      return solver.refusal(puzzle);
    }

    @Override
    public Solution solve(Puzzle puzzle) {
      return solver.solve(puzzle);
    }

    @Override
    public MoveSink open(SinkRequest request) {
      return format.open(request);
    }
  }

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    solver = mock();
    format = mock();
    when(format.open(any())).thenReturn(sink);
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve("hanoi.api.Solver"), Watched.class.getName());
    Files.writeString(services.resolve("hanoi.api.MoveSinkProvider"), Watched.class.getName());
    installation =
        new Installation(
            new URLClassLoader(new URL[] {folder.toUri().toURL()}), new File("none"), "");
  }

  private Run run(String line) {
    return Run.of(installation, line, "", "");
  }

  @Test
  void callsNoSolverButTheChosenOne() {
    assertThat(run("count 3").result()).isEqualTo("7\n");
    assertThat(run("moves 1 --solver=gather").result()).isEqualTo("1 3\n");
    verifyNoInteractions(solver, format);
  }

  @Test
  void solvesOnceWithTheSolverThatWasNamed() {
    Solution other =
        Catalogue.of(installation.services()).solver("classic").get().solve(Puzzle.tower(1));
    when(solver.solve(any())).thenReturn(other);
    assertThat(run("3 --solver=watched").result()).isEqualTo("1\n1 3\n");
    verify(solver).refusal(Puzzle.tower(3));
    verify(solver).solve(Puzzle.tower(3));
    verifyNoMoreInteractions(solver);
  }

  @Test
  void opensASinkPlaysInOrderAndFinishesOnce() {
    run("moves 2 --format=watched --first-peg=0").result();
    InOrder order = inOrder(format, sink);
    order.verify(format).open(argThat(it -> it.firstPeg() == 0 && it.puzzle().disks() == 2));
    order.verify(sink).move(1, 1, 2);
    order.verify(sink).move(2, 1, 3);
    order.verify(sink).move(1, 2, 3);
    order.verify(sink).finish();
    verifyNoMoreInteractions(sink);
  }

  @Test
  void doesNotFinishASinkThatFailed() {
    doThrow(new IllegalStateException("no room")).when(sink).move(2, 1, 3);
    run("moves 2 --format=watched").assertFails(3, "no room");
    verify(sink, never()).finish();
  }

  @Test
  void prefersBigcountOnlyWhenACountIsAllThatIsPrinted() {
    Catalogue catalogue = Catalogue.of(installation.services());
    assertThat(catalogue.solvers(Purpose.MOVES))
        .map(Provided::name)
        .containsSubsequence("classic", "gather", "bigcount", "multipeg", "search", "watched");
    assertThat(catalogue.solvers(Purpose.COUNT))
        .map(Provided::name)
        .containsSubsequence("bigcount", "classic", "gather", "variants", "search", "watched");
  }
}
