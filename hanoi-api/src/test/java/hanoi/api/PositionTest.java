package hanoi.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import hanoi.testkit.Oracle;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PositionTest {
  private static final int[] NONE = {};

  private static int[] stack(int... disks) {
    return disks;
  }

  private static void assertRejected(String message, int[]... stacks) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(stacks))
        .withMessageContaining(message);
  }

  @Test
  void aTowerIsTheSameHoweverItWasMade() {
    Position listed = Position.of(NONE, stack(3, 2, 1), NONE);
    assertThat(listed)
        .isEqualTo(Position.tower(3, 2, 3))
        .hasSameHashCodeAs(Position.tower(3, 2, 3));
    assertThat(listed).isNotEqualTo(Position.tower(3, 2, 4)).isNotEqualTo(Position.tower(3, 1, 3));
    assertThat(Position.tower(0, 3, 3)).isEqualTo(Position.of(NONE, NONE, NONE));
  }

  @Test
  void givesBackItsStacks() {
    Position position = Position.of(stack(2), NONE, stack(3, 1));
    assertThat(position.disksOn(3)).containsExactly(3, 1);
    assertThat(position.pegOf(2)).isEqualTo(1);
    assertThat(position.pegOfLargest()).isEqualTo(3);
    assertThat(position.isTower()).isFalse();
  }

  @Test
  void namesTheDiskThatMakesItInvalid() {
    assertRejected("disk 2 is listed twice", stack(3, 2), stack(2), NONE);
    assertRejected("disk 3 lies on the smaller disk 1", stack(1, 3), stack(2), NONE);
    assertRejected("not 9", stack(9), NONE, NONE);
    assertRejected("pegs", stack(1), NONE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.builder(2, 3).put(2, 1).build())
        .withMessage("disk 1 is missing");
  }

  @Test
  void aBuilderCannotChangeWhatItBuilt() {
    Position.Builder builder = Position.builder(2, 3).put(2, 1).put(1, 2);
    Position built = builder.build();
    assertThatIllegalArgumentException().isThrownBy(() -> builder.put(1, 3));
    assertThat(built.pegOf(1)).isEqualTo(2);
  }

  @Test
  void holdsToItsLimits() {
    assertThat(Position.tower(Position.MAX_TOWER_DISKS, 64, 64).pegOf(5)).isEqualTo(64);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.tower(Position.MAX_TOWER_DISKS + 1, 1, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> Position.tower(1, 1, 65));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.builder(Position.MAX_DISKS + 1, 3));
  }

  @Test
  void aPuzzlesEndsMustAgree() {
    Position start = Position.tower(3, 1, 3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzle.between(start, Position.tower(4, 1, 3)))
        .withMessageContaining("4 disks");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzle.between(start, Position.tower(3, 1, 4)))
        .withMessageContaining("4 pegs");
  }

  @Test
  void aFreeGoalIsTheNearestTowerOnAnyNumberOfPegs() {
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      int pegs = 3 + i % 3;
      Position start = Oracle.scattered(random, 4, pegs);
      Map<Position, Integer> distance = Oracle.distances(start);
      int nearest =
          IntStream.rangeClosed(1, pegs)
              .map(peg -> distance.get(Position.tower(4, peg, pegs)))
              .min()
              .orElseThrow();
      Puzzle puzzle = Puzzle.gather(Oracle.scattered(random, 4, pegs)).startingFrom(start);
      assertThat(distance.get(puzzle.goal())).isEqualTo(nearest);
    }
  }
}
