package hanoi.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.util.concurrent.Uninterruptibles;
import hanoi.api.MoveBlock;
import hanoi.api.Referee;
import hanoi.io.picture.Picture;
import hanoi.io.picture.Screen;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;

/**
 * Plays a {@link Film} as text. On a terminal each frame replaces the last after a pause. To a file
 * or a pipe, the frames are written one below the other without a pause.
 */
public final class Animation {
  private static final String HIDE_CURSOR = "\033[?25l";
  private static final String SHOW_CURSOR = "\033[?25h";

  /** The pause between frames is chosen so that a film lasts this long, within the bounds below. */
  private static final int FILM_MILLIS = 15_000;

  private static final int MAX_FRAME_MILLIS = 500;
  private static final int MIN_FRAME_MILLIS = 40;

  private final Film film;
  private final boolean endsAtFault;
  private final Screen screen;
  private final OutputStream out;
  private boolean isOver;

  /** If the moves end at an answer's fault, the captions give no total, since it is unknown. */
  public Animation(Film film, boolean endsAtFault, Screen screen, OutputStream out) {
    this.film = film;
    this.endsAtFault = endsAtFault;
    this.screen = screen;
    this.out = out;
  }

  /** Plays from the position after {@code first} moves to the end. */
  public void play(int first) {
    if (!screen.isTerminal()) {
      playFrames(first);
      return;
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::end)); // for Ctrl-C
    try {
      write(HIDE_CURSOR);
      playFrames(first);
    } finally {
      end();
    }
  }

  private void playFrames(int first) {
    MoveBlock moves = film.moves();
    Picture picture = new Picture(film.names(), film.puzzle().rules(), screen);
    Referee referee = Referee.of(film.puzzle());
    int pause = FILM_MILLIS / Math.max(1, moves.size() - first);
    pause = Math.max(MIN_FRAME_MILLIS, Math.min(MAX_FRAME_MILLIS, pause));
    for (int made = 0; made <= moves.size(); made++) {
      String caption = "Start";
      if (made > 0) {
        int i = made - 1;
        referee.move(moves.disk(i), moves.from(i), moves.to(i));
        String words = film.names().describe(moves.disk(i), moves.from(i), moves.to(i));
        caption = "Move " + made + (endsAtFault ? "" : " of " + moves.size()) + ": " + words;
      }
      if (made >= first) {
        show(picture.draw(referee.position(), caption), made == first, pause);
      }
    }
  }

  private void show(String frame, boolean isFirst, int pause) {
    if (isFirst) {
      write(frame);
    } else if (screen.isTerminal()) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(pause));
      String up = "\r\033[" + CharMatcher.is('\n').countIn(frame) + "A";
      write(up + frame.replace("\n", "\033[K\n"));
    } else {
      write("\n" + frame);
    }
  }

  private synchronized void end() {
    try {
      write(SHOW_CURSOR);
    } finally {
      isOver = true;
    }
  }

  private synchronized void write(String text) {
    try {
      if (!isOver) {
        out.write(text.getBytes(UTF_8));
        out.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
