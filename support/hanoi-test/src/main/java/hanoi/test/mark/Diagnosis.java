package hanoi.test.mark;

import hanoi.io.text.MessageText;
import hanoi.test.mark.Result.Kind;
import hanoi.test.run.Crash;
import hanoi.test.run.Limits;
import hanoi.test.run.ProgramRun;
import hanoi.test.run.ProgramRun.End;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Gives one run its verdict, from the way it ended and from what it printed. */
record Diagnosis(ProgramRun run, Suite.Case testCase, Suite.Marker marker) {
  /**
   * Returns the failure, or nothing if the run was right. The limits are those that it ran under.
   */
  Optional<Result> failure(Limits limits, long maxOutput) throws IOException {
    if (run.hasSucceeded()) {
      Optional<Result> failure = marker.mark(testCase, run.output());
      return run.output().isBlank()
          ? failure.map(
              failed -> Result.of(Kind.WRONG_ANSWER, "it prints nothing", failed.details()))
          : failure;
    }
    boolean wasRight = hadPrintedTheAnswer();
    String seconds = limits.time().toMillis() / 1000.0 + " s";
    if (run.end() == End.TOO_SLOW && !wasRight && !run.output().isBlank()) {
      Optional<Result> wrong = marker.markInterrupted(testCase, run.output());
      if (wrong.isPresent()) {
        return Optional.of(wrong.get().withRemark("it also did not end in " + seconds));
      }
    }
    String cause =
        switch (run.end()) {
          case EXITED ->
              (wasRight ? "it then failed: " : "")
                  + Crash.cause(run)
                  + (wasRight && run.errors().isBlank()
                      ? "; a program must end with status 0, as an int main() does"
                      : "");
          case TOO_SLOW -> (wasRight ? "it then did not end in " : "over ") + seconds;
          case OUT_OF_MEMORY -> "it needs over " + limits.memoryMib() + " MiB";
          case TOO_MUCH_OUTPUT ->
              "it printed over "
                  + (maxOutput >> 20)
                  + " MiB"
                  + EndlessOutput.in(run.output())
                      .map(endless -> endless.repeated().strip().replaceAll("\\s+", " "))
                      .map(repeated -> ", repeating " + MessageText.quoted(repeated))
                      .orElse("")
                  + (wasRight ? "; a program must stop when its input ends" : "");
        };
    Kind verdict =
        switch (run.end()) {
          case EXITED -> Kind.CRASHED;
          case TOO_SLOW -> Kind.TOO_SLOW;
          case OUT_OF_MEMORY -> Kind.OUT_OF_MEMORY;
          case TOO_MUCH_OUTPUT -> Kind.WRONG_ANSWER;
        };
    return Optional.of(
        Result.of(
            verdict,
            (wasRight ? "its output was right, but " : "") + cause,
            Excerpt.around("The output", run.output(), 0, 0)));
  }

  /** Whether a run that did not end well had printed the right answer by then. */
  private boolean hadPrintedTheAnswer() throws IOException {
    List<String> whole = run.end() == End.TOO_MUCH_OUTPUT ? List.of() : List.of(run.output());
    List<String> outputs =
        run.end() == End.EXITED
            ? whole
            : EndlessOutput.in(run.output())
                .map(endless -> List.of(endless.firstRound(), endless.start()))
                .orElse(whole);
    for (String output : outputs) {
      if (!output.isBlank() && marker.mark(testCase, output).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
