package hanoi.io.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Position;
import hanoi.api.Rules;
import hanoi.io.puzzle.PegNames;
import hanoi.testkit.Oracle;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PictureTest {
  private static final Pattern LABEL = Pattern.compile("\\[=*\\d+=*]|\\+(\\d+)");

  @Test
  void drawsASmallPosition() {
    Position position = Position.of(new int[] {2}, new int[0], new int[] {1});
    assertThat(
            new Picture(PegNames.FROM_ZERO, Rules.standard(3), Screen.PLAIN).draw(position, "Look"))
        .isEqualTo(
            """
            Look
                |         |         |
                |         |         |
             [==2==]      |       [=1=]
            --------- --------- ---------
              peg 0     peg 1     peg 2
            """);
  }

  @Test
  void fitsTheScreenAndAccountsForEveryDisk() {
    Random random = new Random(6);
    for (int pegs = 3; pegs <= 64; pegs++) {
      for (int disks : new int[] {0, 1, 9, 37, 38, 120, 10_000}) {
        Position position =
            pegs % 2 == 0
                ? Oracle.scattered(random, disks, pegs)
                : Position.tower(disks, pegs, pegs);
        String picture =
            new Picture(PegNames.FROM_ONE, Rules.standard(3), Screen.PLAIN)
                .draw(position, "x".repeat(200));
        assertThat(picture.lines())
            .hasSizeLessThanOrEqualTo(40)
            .allMatch(row -> row.length() <= 120);
        assertThat(LABEL.matcher(picture).results())
            .map(label -> label.group(1) == null ? 1 : Integer.parseInt(label.group(1)))
            .satisfies(
                counts -> assertThat(counts.stream().mapToInt(n -> n).sum()).isEqualTo(disks));
      }
    }
  }

  @Test
  void usesColourOnlyWhereTheScreenHasIt() {
    Position tower = Position.tower(3, 1, 3);
    assertThat(
            new Picture(PegNames.FROM_ONE, Rules.standard(3), Screen.terminal(80, 24, true))
                .draw(tower, ""))
        .contains("\033[");
    assertThat(
            new Picture(PegNames.FROM_ONE, Rules.standard(3), Screen.terminal(80, 24, false))
                .draw(tower, ""))
        .doesNotContain("\033");
  }
}
