package hanoi.test;

import com.google.common.collect.Comparators;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a program on each input of a suite until one fails. */
record Tester(Suite suite, Duration limit, Workspace workspace, Console console) {
  private static final Logger LOG = LoggerFactory.getLogger(Tester.class);

  /** {@code label} starts each warning and the progress line, to tell several programs apart. */
  Result test(Program program, String label) throws IOException {
    List<String> remarks = new ArrayList<>();
    Suite.Marker marker = suite.markerFor(another -> run(program, another).output(), remarks::add);
    Duration slowest = Duration.ZERO;
    for (Suite.Case tried : suite.cases()) {
      console.showProgress(label + tried.name());
      ProgramRun run = run(program, tried);
      slowest = Comparators.max(slowest, run.time());
      Optional<Result> failure = failure(run, tried, marker);
      LOG.debug(
          "{}{}: {} in {} ms",
          label,
          tried.name(),
          failure.map(Result::message).orElse("right"),
          run.time().toMillis());
      if (failure.isPresent()) {
        Result failed = failure.get();
        String errors = run.errors().isBlank() ? "" : Excerpt.ends("Its stderr", run.errors());
        return new Result(
            failed.verdict(), tried.number(), slowest, failed.message(), failed.details() + errors);
      }
    }
    String message = "all " + MessageText.counted(suite.cases().size(), "input");
    if (!remarks.isEmpty()) {
      console.warn("warning: " + label + remarks.get(0));
      message += ", but " + remarks.get(0);
    }
    return new Result(Result.Kind.ACCEPTED, null, slowest, message, "");
  }

  private ProgramRun run(Program program, Suite.Case tried) throws IOException {
    return ProgramRun.of(program, tried.input(), limit, suite.maxOutput(tried), workspace);
  }

  private Optional<Result> failure(ProgramRun run, Suite.Case tried, Suite.Marker marker)
      throws IOException {
    if (run.hasSucceeded()) {
      Optional<Result> failure = marker.mark(tried, run.output());
      return run.output().isBlank()
          ? failure.map(
              failed -> Result.of(Result.Kind.WRONG_ANSWER, "it prints nothing", failed.details()))
          : failure;
    }
    String shown = Excerpt.around("The output", run.output(), 0, 0);
    return Optional.of(
        switch (run.end()) {
          case EXITED -> Result.of(Result.Kind.CRASHED, crash(run, tried, marker), shown);
          case TOO_SLOW ->
              Result.of(Result.Kind.TOO_SLOW, "over " + limit.toMillis() / 1000.0 + " s", shown);
          case TOO_MUCH_OUTPUT ->
              Result.of(
                  Result.Kind.WRONG_ANSWER,
                  "it printed over " + (suite.maxOutput(tried) >> 20) + " MiB",
                  shown);
        });
  }

  private static String crash(ProgramRun run, Suite.Case tried, Suite.Marker marker)
      throws IOException {
    boolean wasRight = !run.output().isBlank() && marker.mark(tried, run.output()).isEmpty();
    String advice =
        wasRight && run.errors().isBlank()
            ? "; a program must end with status 0, as an int main() does"
            : "";
    return (wasRight ? "its output was right, but it then failed: " : "")
        + Crash.cause(run)
        + advice;
  }
}
