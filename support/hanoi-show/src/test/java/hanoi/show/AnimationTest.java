package hanoi.show;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.MoveBlock;
import hanoi.api.Puzzle;
import hanoi.io.picture.Screen;
import hanoi.io.puzzle.PegNames;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class AnimationTest {
  private static String animated(Screen screen) {
    MoveBlock.Builder moves = MoveBlock.builder();
    moves.move(1, 1, 3);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Film film = new Film(Puzzle.tower(1), moves.build(), PegNames.LETTERS);
    new Animation(film, false, screen, out).play(0);
    return out.toString();
  }

  @Test
  void animatesInPlaceOnlyOnATerminal() {
    assertThat(animated(Screen.PLAIN))
        .startsWith("Start\n")
        .contains("\n\nMove 1 of 1: disk 1 from peg A to peg C\n")
        .doesNotContain("\033");
    assertThat(animated(Screen.terminal(80, 24, false)))
        .startsWith("\033[?25l")
        .contains("\033[5AMove 1")
        .endsWith("\033[?25h");
  }
}
