package hanoi.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import hanoi.api.Count;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SolverContractTest {
  private record Overflowing(Position start) implements Solution {
    @Override
    public void play(MoveSink sink) {
      throw new AssertionError("a large tower must not be played");
    }

    @Override
    public Count count() {
      return Count.of((1 << start.disks()) - 1);
    }

    @Override
    public Optimality optimality() {
      return Optimality.PROVEN;
    }
  }

  @Test
  void catchesACountThatOverflows() {
    Solver solver = mock();
    when(solver.refusal(any())).thenReturn(Optional.empty());
    when(solver.solve(any()))
        .thenAnswer(call -> new Overflowing(call.<Puzzle>getArgument(0).start()));
    SolverContract contract =
        new SolverContract() {
          @Override
          protected Solver solver() {
            return solver;
          }
        };
    assertThatThrownBy(contract::countsLargeTowersAsTwoToTheNLessOneIfItClaimsTheLeast)
        .hasMessageContaining("32 disks");
  }
}
