package hanoi.test.run;

import java.time.Duration;

/**
 * What happened in one run of a program on one input.
 *
 * @param status its exit status, if it ended by itself
 * @param errors the start and the end of its stderr
 */
public record ProgramRun(End end, int status, Duration time, String output, String errors) {
  /** Why the run ended. */
  public enum End {
    EXITED,
    TOO_SLOW,
    TOO_MUCH_OUTPUT,
    OUT_OF_MEMORY
  }

  public boolean hasSucceeded() {
    return end == End.EXITED && status == 0;
  }
}
